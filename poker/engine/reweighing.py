"""A range after its holder has acted: each hand's weight times its chance of acting that way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards import Cards
from poker.engine.holdings import Holdings
from poker.engine.ranges import WHOLE, Range

_STEPS: Final = 1000  # whole thousandths keep a range's text and link short


def reweighed(hands: Range, evidence: list[tuple[Cards, Sequence[float]]]) -> Range:
    """Apply each board's chances, by kind of holding. The boards must not block any of `hands`.

    The likeliest hand comes out at 1. Weights are in thousandths, and none falls to zero.
    """
    combos, size = hands.combos, len(hands.combos)
    weights = vec[float]([float(parts) for parts in hands.parts])
    for board, chance_by_kind in evidence:
        holdings: Holdings = _holdings(board)
        chances = vec[float](chance_by_kind)
        for i in range(size):
            weights[i] *= chances[holdings.kind(combos[i])]
    heaviest = 0.0
    for weight in weights:
        heaviest = max(heaviest, weight)
    step: i64 = WHOLE // _STEPS
    return Range(
        combos, vec[i64]([max(i64(w / heaviest * _STEPS + 0.5), 1) * step for w in weights])
    )


@lru_cache(maxsize=256)
def _holdings(board: Cards) -> Holdings:
    """Every seat is read on the same boards, and a classifier remembers its answers."""
    return Holdings(board)

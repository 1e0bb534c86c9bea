"""A range after its holder has acted: each hand's weight times its chance of acting that way."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.cards.deck import Cards
from poker.engine.cards.holdings import BLOCKED, Holdings
from poker.engine.ranges.range import WHOLE, Range

_STEPS: Final = 1000  # whole thousandths keep a range's text and link short


def reweighed(hands: Range, evidence: list[tuple[Cards, Sequence[float]]]) -> Range:
    """Apply each board's chances, by kind of holding. The boards must not block any of `hands`.

    The likeliest hand comes out at 1. Weights are in thousandths, and none falls to zero.
    """
    combos, size = hands.combos, len(hands.combos)
    weights = vec[float]([float(parts) for parts in hands.parts])
    for board, chance_by_kind in evidence:
        kinds: _KindMemo = _kinds_on(board)
        chances = vec[float](chance_by_kind)
        for i in range(size):
            weights[i] *= chances[kinds.kind(combos[i])]
    heaviest = 0.0
    for weight in weights:
        heaviest = max(heaviest, weight)
    step: i64 = WHOLE // _STEPS
    return Range(
        combos, vec[i64]([max(i64(w / heaviest * _STEPS + 0.5), 1) * step for w in weights])
    )


@final
class _KindMemo:
    """A board's kinds, found as they are asked for: most ranges hold under half the combos."""

    def __init__(self, board: Cards) -> None:
        self._holdings = Holdings(board)
        self._kinds = vec[i64]([BLOCKED] * COMBOS)

    def kind(self, combo: i64) -> i64:
        if self._kinds[combo] == BLOCKED:
            self._kinds[combo] = self._holdings.kind(combo)
        return self._kinds[combo]


@lru_cache(maxsize=128)
def _kinds_on(board: Cards) -> _KindMemo:
    """Every seat is read on the same boards, at each decision until the hand ends."""
    return _KindMemo(board)

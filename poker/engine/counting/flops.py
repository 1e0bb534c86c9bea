"""How often a hand or a range hits the flop, by kind of holding.

Renaming the suits changes no count, so the file holds one combo of each of the 169 cells: on how
many of its flops it is of each kind.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final

from poker import index
from poker.engine.cards.combos import CELL_COMBOS, CELL_NAMES
from poker.engine.cards.deck import Cards
from poker.engine.cards.holdings import BLOCKED, GROUP_OF_KIND, GROUPS, KINDS, Holdings
from poker.engine.errors import InputError
from poker.engine.ranges.arguments import RangeLike, as_range

FLOPS: Final = 19_600  # three cards from the 50 that a hand leaves
INDEX_KEY: Final = "flops"


@dataclass(frozen=True)
class FlopHits:
    """Chances by name, the strongest first. A hand is of one kind only, so each dict sums to 1."""

    kinds: dict[str, float]
    groups: dict[str, float]
    flops: int  # counted for each combo


def flop_hits(a_range: RangeLike) -> FlopHits:
    """What a hand drawn from the range by weight makes on the flop, with no other card known."""
    hands = as_range(a_range)
    if not len(hands):
        raise InputError("That range has no hands in it.")
    kinds, total = [0.0] * len(KINDS), hands.weight * FLOPS
    for cell, weight in enumerate(hands.cell_weights()):
        for kind, flops in enumerate(_counts()[cell]):
            kinds[kind] += weight * len(CELL_COMBOS[cell]) * flops / total
    groups = dict.fromkeys(GROUPS, 0.0)
    for kind, chance in enumerate(kinds):
        groups[GROUPS[GROUP_OF_KIND[kind]]] += chance
    return FlopHits(dict(zip(KINDS, kinds, strict=True)), groups, FLOPS)


@cache
def _counts() -> list[list[int]]:
    by_name = json.loads(index.read_shipped(INDEX_KEY))
    return [by_name[name] for name in CELL_NAMES]


def recount(flops: Iterable[Cards]) -> bytes:
    """The file's content, counted afresh. Pass all 22,100 flops, through a progress bar."""
    counts = [[0] * len(KINDS) for _ in CELL_NAMES]
    for flop in flops:
        holdings = Holdings(flop)
        for cell, combos in enumerate(CELL_COMBOS):
            if (kind := holdings.kind(combos[0])) != BLOCKED:
                counts[cell][kind] += 1
    lines = [f'"{name}": {counts[cell]}' for cell, name in enumerate(CELL_NAMES)]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

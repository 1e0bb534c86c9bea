"""The hand ordering behind "the top 15%": all-in equity against any two cards."""

from bisect import bisect_left
from functools import cache
from typing import Final

from poker.engine.cards.combos import CELL_COMBOS, CELLS, COMBO_CARDS, COMBOS
from poker.engine.counting.stored import LOST, WON, count_stored
from poker.engine.ranges.range import ANY_TWO, Range

ORDERING_NAME: Final = "equity against any two cards"


@cache
def cells_by_strength() -> tuple[int, ...]:
    """The 169 grid cells, the strongest first."""
    return tuple(sorted(range(CELLS), key=_losses_less_wins))


def _losses_less_wins(cell: int) -> float:
    row = count_stored(Range.of_hand(COMBO_CARDS[CELL_COMBOS[cell][0]]), ANY_TWO, True)
    return row[LOST] - row[WON]


@cache
def _midways() -> list[float]:
    """For each cell, the strongest first, how many combos come before the middle of it."""
    midways: list[float] = []
    combos = 0
    for cell in cells_by_strength():
        midways.append(combos + len(CELL_COMBOS[cell]) / 2 if combos else 0.0)
        combos += len(CELL_COMBOS[cell])
    return midways


def cells_in_top(percent: float) -> int:
    """How many of the strongest cells come nearest to this share; above 0, at least aces."""
    return bisect_left(_midways(), COMBOS * percent / 100)

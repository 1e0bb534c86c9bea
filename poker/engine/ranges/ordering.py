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
def _ladder() -> tuple[list[int], list[float]]:
    """All combos, the strongest cell first, and the place midway through each one's cell."""
    combos: list[int] = []
    midways: list[float] = []
    for cell in cells_by_strength():
        size = len(CELL_COMBOS[cell])
        midways += [len(combos) + size / 2 if combos else 0.0] * size
        combos += CELL_COMBOS[cell]
    return combos, midways


def top_combos(percent: float) -> list[int]:
    """The strongest whole cells that come nearest to this share; above 0, at least aces."""
    combos, midways = _ladder()
    return combos[: bisect_left(midways, COMBOS * percent / 100)]

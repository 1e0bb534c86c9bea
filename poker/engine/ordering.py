"""The hand ordering behind "the top 15%": all-in equity against any two cards."""

from functools import cache
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.combos import CELL_COMBOS, CELLS, COMBO_CARDS, COMBOS
from poker.engine.ranges import ANY_TWO, WHOLE, Range
from poker.engine.showdown import LOST, WON
from poker.engine.stored import count_stored

ORDERING_NAME: Final = "equity against any two cards"


@cache
def cells_by_strength() -> tuple[int, ...]:
    """The 169 grid cells, the strongest first."""
    return tuple(sorted(range(CELLS), key=_losses_less_wins))


def _losses_less_wins(cell: int) -> float:
    row = count_stored(Range.of_hand(COMBO_CARDS[CELL_COMBOS[cell][0]]), ANY_TWO, True)
    return row[LOST] - row[WON]


def top_hands(percent: float) -> Range:
    """The strongest whole cells that come nearest to this share of all combos."""
    parts, taken = vec[i64]([0] * COMBOS), 0
    for cell in cells_by_strength():
        combos = CELL_COMBOS[cell]
        if percent <= 0 or (taken and taken + len(combos) / 2 > COMBOS * percent / 100):
            break
        taken += len(combos)
        for combo in combos:
            parts[combo] = WHOLE
    return Range.of_parts(parts)

"""The 1,326 two-card combos, and the 169 cells of the grid that they fall into.

The grid is read row by row from AA at the top left: pairs on the diagonal, suited hands above it.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.deck import ACE, RANKS, Cards, bit, rank_of, suit_of

COMBOS: Final = 1326
CELLS: Final = 169


def pair_index(first: i64, second: i64) -> i64:
    """Number the unordered pairs of 0, 1, 2... A number may be paired with itself."""
    high, low = (first, second) if first > second else (second, first)
    return (high * (high + 1) >> 1) + low


def combo_of(first: i64, second: i64) -> i64:
    """The combo of two different cards, in either order."""
    return pair_index(first - 1, second) if first > second else pair_index(second - 1, first)


def cell_of(high: i64, low: i64, suited: bool) -> i64:
    """The cell of two ranks, the higher first."""
    return (ACE - high) * 13 + ACE - low if suited else (ACE - low) * 13 + ACE - high


def _cell_name(row: int, column: int) -> str:
    shape = "" if row == column else "s" if row < column else "o"
    return RANKS[ACE - min(row, column)] + RANKS[ACE - max(row, column)] + shape


# By combo: its cards (the higher first), the same as two columns and as a set, and its cell.
COMBO_CARDS: Final[list[Cards]] = [(high, low) for high in range(52) for low in range(high)]
HIGH: Final = vec[i64]([cards[0] for cards in COMBO_CARDS])
LOW: Final = vec[i64]([cards[1] for cards in COMBO_CARDS])
CARD_SET: Final = vec[i64]([bit(cards[0]) | bit(cards[1]) for cards in COMBO_CARDS])
CELL: Final = vec[i64](
    [cell_of(rank_of(c[0]), rank_of(c[1]), suit_of(c[0]) == suit_of(c[1])) for c in COMBO_CARDS]
)


def _combos_by_cell() -> list[list[int]]:
    cells: list[list[int]] = [[] for _ in range(CELLS)]
    for combo in range(COMBOS - 1, -1, -1):
        cells[CELL[combo]].append(combo)
    return cells


CELL_NAMES: Final = tuple([_cell_name(row, column) for row in range(13) for column in range(13)])
CELL_COMBOS: Final = _combos_by_cell()

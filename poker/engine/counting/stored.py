"""Heads-up pre-flop counts, looked up.

Renaming the suits changes no count, so the file holds one combo of each of the 169 cells against
each of the 1,326 combos: its wins and ties, as little-endian 32-bit integers, zlib-compressed.
"""

import struct
import zlib
from collections.abc import Iterable
from functools import cache
from itertools import permutations
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from poker import index
from poker.engine.cards.combos import CARD_SET, CELL, CELL_COMBOS, COMBO_CARDS, COMBOS, combo_of
from poker.engine.cards.deck import Cards, card_of, card_set, rank_of, suit_of
from poker.engine.cards.scores import board_of
from poker.engine.counting.grouped import Grouped
from poker.engine.counting.winners import YOU, Known
from poker.engine.ranges.range import ANY_TWO, WHOLE, Range

BOARDS: Final = 1_712_304  # five cards from the 48 that two hands leave
INDEX_KEY: Final = "preflop"

# The columns of a heads-up row.
WON: Final = YOU
LOST: Final = 2
TIED: Final = 3
COLUMNS: Final = 4


@final
class _Table:
    def __init__(self, counts: vec[i32]) -> None:
        self.counts = counts
        # Every combo under each of the 24 renamings, and for each combo where the renaming starts
        # that turns it into the one stored for its cell.
        self.renamed = vec[i64](
            [_renamed(c, suits) for suits in permutations(range(4)) for c in range(COMBOS)]
        )
        self.renaming = vec[i64]([0] * COMBOS)
        for place in range(len(self.renamed)):
            combo = place % COMBOS
            if self.renamed[place] == CELL_COMBOS[CELL[combo]][0]:
                self.renaming[combo] = place - combo


def _renamed(combo: int, suits: tuple[int, ...]) -> i64:
    high, low = COMBO_CARDS[combo]
    return combo_of(
        card_of(rank_of(high), suits[suit_of(high)]), card_of(rank_of(low), suits[suit_of(low)])
    )


@cache
def _table() -> _Table:
    import numpy as np  # here, because it takes longer to load than the whole engine

    counts = np.frombuffer(zlib.decompress(index.read_shipped(INDEX_KEY)), "<i4")
    return _Table(vec[i32](counts.astype(np.int32)))


def count_stored(hands: Range, faced: Range, yours: bool) -> vec[float]:
    """The boards by winners, weighted by the faced hands, for each combo of `hands`."""
    table: _Table = _table()
    counts, renamed, others = table.counts, table.renamed, faced.combos
    weights = vec[float]([float(parts) / WHOLE for parts in faced.parts])
    rows = vec[float]([0.0] * (len(hands.combos) * COLUMNS))
    for row in range(len(hands.combos)):
        combo = hands.combos[row]
        cards, start, renaming = CARD_SET[combo], CELL[combo] * COMBOS, table.renaming[combo]
        ahead, level, behind = 0.0, 0.0, 0.0
        for other in range(len(others)):
            if not CARD_SET[others[other]] & cards:
                place = 2 * (start + renamed[renaming + others[other]])
                wins, ties, weight = counts[place], counts[place + 1], weights[other]
                ahead += weight * float(wins)
                level += weight * float(ties)
                behind += weight * float(BOARDS - wins - ties)
        rows[row * COLUMNS + WON] = ahead if yours else behind
        rows[row * COLUMNS + TIED] = level
        rows[row * COLUMNS + LOST] = behind if yours else ahead
    return rows


def count_against(combo: i64, others: Range, board: Cards) -> vec[float]:
    """Your hand's heads-up rows against each of these combos, counted and not looked up."""
    known = Known(vec[i64]([combo]), vec[i64]([YOU]), 2)
    seen = CARD_SET[combo] | card_set(board)
    return Grouped(others, LOST, known, board_of(board), 5 - len(board)).count(seen)


def recount(cells: Iterable[int]) -> bytes:
    """The file's content, counted afresh. Pass all 169 cells in order, through a progress bar."""
    counts: list[int] = []
    for cell in cells:
        combo = CELL_COMBOS[cell][0]
        others = ANY_TWO.apart_from(CARD_SET[combo])
        rows = count_against(combo, others, ())
        line = [0] * (2 * COMBOS)
        for row in range(len(others)):
            line[2 * others.combos[row]] = int(rows[row * COLUMNS + WON])
            line[2 * others.combos[row] + 1] = int(rows[row * COLUMNS + TIED])
        counts.extend(line)
    return zlib.compress(struct.pack(f"<{len(counts)}i", *counts), 9)

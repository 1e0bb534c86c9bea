"""Cards as arrays over the 1,326 combos, so that any range is one dot product from an answer."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from poker.engine.cards.combos import CARD_SET, CELL, CELL_COMBOS, COMBO_CARDS, COMBOS, combo_of
from poker.engine.cards.deck import Cards, card_set
from poker.engine.cards.holdings import GROUP_OF_KIND, GROUPS, Holdings
from poker.engine.cards.scores import board_of
from poker.engine.counting.equities import equity_by_combo
from poker.engine.ranges.ordering import cells_by_strength
from poker.engine.ranges.range import ANY_TWO, Range

Floats = NDArray[np.float64]

_CARD_SETS = np.asarray(memoryview(CARD_SET))
CELL_OF_COMBO = np.asarray(memoryview(CELL))
_GROUPS = np.array(GROUP_OF_KIND)


class Ladder:
    """Every combo on one board as it stands. With no board, by equity against any two cards."""

    def __init__(self, board: Cards) -> None:
        self.live = (_CARD_SETS & card_set(board)) == 0
        self.scores = np.where(self.live, _scores(board), -1)
        # Each combo's place among the different scores: the best is 1, and no combo is 0.
        self._places = np.unique(-self.scores, return_inverse=True)[1] + 1
        self.any_two: Floats = self.live / self.live.sum()
        self.strength = self.percentiles(self.any_two)

    def percentiles(self, weights: Floats) -> Floats:
        """The share of a range that each combo beats, a tie counting half."""
        by_place = np.bincount(self._places, weights)
        percentiles: Floats = (1 - by_place.cumsum() + by_place / 2)[self._places]
        return percentiles

    def strongest(self, weights: Floats, shares: Sequence[float], values: ArrayLike) -> list[float]:
        """The mean of `values` over the top of a range, for each of these shares of the range.

        Hands that tie at a cut are kept in equal part.
        """
        reached = np.bincount(self._places, weights).cumsum()
        summed = np.bincount(self._places, np.multiply(weights, values)).cumsum()
        means: list[float] = (np.interp(shares, reached, summed) / shares).tolist()
        return means


class Sorting:
    """The kind and group of holding of every combo on one board. Blocked combos get any."""

    def __init__(self, board: Cards) -> None:
        self.holdings = Holdings(board)
        self.kinds = np.maximum(np.fromiter(self.holdings.kinds(), np.intp, COMBOS), 0)
        self.groups = _GROUPS[self.kinds]

    def group_shares(self, weights: Floats) -> list[float]:
        shares: list[float] = np.bincount(self.groups, weights, len(GROUPS)).tolist()
        return shares


class Matchups:
    """One hand against each combo: its exact equity, and its share if no more cards came."""

    def __init__(self, hole: Cards, board: Cards) -> None:
        self.combo = int(combo_of(*hole))
        self.ranking = ranking(board)
        self.possible = (_CARD_SETS & card_set(hole + board)) == 0
        scores = self.ranking.scores
        self.now: Floats = (np.sign(scores[self.combo] - scores) + 1) / 2 * self.possible
        self.equity = self.now
        if len(board) < 5:
            self.equity = np.zeros(COMBOS)
            self.equity[self.possible] = _equities(hole, board)
        self.any_two = self.unblocked(self.ranking.any_two)
        self.is_best = bool(self.now[self.possible].min() > 0)  # no possible hand is ahead now

    def unblocked(self, weights: Floats) -> Floats:
        """A range without the combos that this hand blocks, summing to 1 again."""
        left: Floats = weights * self.possible
        left /= left.sum()
        return left

    def equity_against(self, weights: Floats) -> float:
        return float(self.equity @ weights) / float(self.possible @ weights)


def weights_of(hands: Range) -> Floats:
    """A range's weight for each combo, summing to 1."""
    parts = np.asarray(memoryview(hands.parts_by_combo()))
    weights: Floats = parts / parts.sum()
    return weights


def matchups(hole: Cards, board: Cards) -> Matchups:
    """Before the flop suits do not matter, so one hand of the same grid cell stands in."""
    if board:
        return _after_flop(hole, board)
    return _before_flop(CELL[combo_of(*hole)])


ranking = lru_cache(maxsize=32)(Ladder)
sorting = lru_cache(maxsize=32)(Sorting)
_after_flop = lru_cache(maxsize=64)(Matchups)


@lru_cache(maxsize=len(CELL_COMBOS))
def _before_flop(cell: int) -> Matchups:
    return Matchups(COMBO_CARDS[CELL_COMBOS[cell][0]], ())


def _equities(hole: Cards, board: Cards) -> Floats:
    """Against each combo that shares no card with the hand or the board, in order."""
    others = ANY_TWO.without(hole + board)
    return np.asarray(memoryview(equity_by_combo(hole, others, board)))


def _scores(board: Cards) -> NDArray[np.int64]:
    if board:
        return np.fromiter(map(board_of(board).score, range(COMBOS)), np.int64, COMBOS)
    weakest_first = np.argsort(cells_by_strength()[::-1])
    scores: NDArray[np.int64] = weakest_first[CELL_OF_COMBO]
    return scores

"""Features of the cards alone: the starting hand, or the holding, its draws and the board."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from agents.features.betting import one_hot
from agents.matchups import ranking, sorting
from poker.engine.cards.combos import CELL, CELLS, combo_of
from poker.engine.cards.deck import ACE, Cards, rank_of, suit_of
from poker.engine.cards.evaluator import category_of
from poker.engine.cards.holdings import (
    FLUSH_DRAW,
    GROUP_OF_KIND,
    GUTSHOT,
    KINDS,
    OPEN_ENDED,
    STRAIGHT_OR_BETTER,
    board_category,
)

_STRAIGHTS = [frozenset(rank % 13 for rank in range(low, low + 5)) for low in range(-1, 9)]
_TEN = 8


@lru_cache(maxsize=2048)
def card_features(hole: Cards, board: Cards) -> NDArray[np.float32]:
    return np.array(_after_flop(hole, board) if board else _before_flop(hole), np.float32)


def _before_flop(hole: Cards) -> list[float]:
    high, low = _ranks(hole)
    straights = sum([high in run and low in run for run in _STRAIGHTS]) if high != low else 0
    return [*_starting_hand(hole), straights, *one_hot(CELL[combo_of(*hole)], CELLS)]


def _after_flop(hole: Cards, board: Cards) -> list[float]:
    return [
        *_starting_hand(hole),
        *_holding(hole, board),
        *_flush_cards(hole, board),
        *_street_before(hole, board),
        *_texture(board),
    ]


def _ranks(cards: Cards) -> list[int]:
    return sorted([rank_of(card) for card in cards], reverse=True)


def _starting_hand(hole: Cards) -> list[float]:
    high, low = _ranks(hole)
    return [high, low, high - low, high == low, high == ACE, suit_of(hole[0]) == suit_of(hole[1])]


def _holding(hole: Cards, board: Cards) -> list[float]:
    combo, holdings = combo_of(*hole), sorting(board).holdings
    mine, shared = _ranks(hole), _ranks(board)
    category, kind = category_of(int(ranking(board).scores[combo])), int(holdings.kind(combo))
    paired = [rank for rank in mine if rank in shared or mine[0] == mine[1]]
    kickers = [rank for rank in mine if rank not in paired]
    in_runs = [
        (len(run.intersection(mine + shared)), len(run.intersection(shared))) for run in _STRAIGHTS
    ]
    return [
        *one_hot(kind, len(KINDS)),
        kind,
        category,
        category - board_category(board),
        sum([rank > shared[0] for rank in mine]),
        len({rank for rank in shared if rank > paired[0]}) if paired else 6,
        _better_unseen(kickers[0], shared) if kickers else -1,
        holdings.has_flush_draw(combo),
        int(holdings.straight_ranks(combo)),
        # Backdoor straights on the flop, and blockers to a straight on any street.
        sum([held == 3 and held > common for held, common in in_runs]) if len(board) == 3 else 0,
        sum([held - common for held, common in in_runs if common >= 3]),
    ]


def _better_unseen(rank: int, shared: list[int]) -> int:
    return sum([higher not in shared for higher in range(rank + 1, ACE + 1)])


def _flush_cards(hole: Cards, board: Cards) -> list[float]:
    """The suit in which the hand is longest, and its cards in the board's longest suit."""
    suits = [suit_of(card) for card in board]
    longest = max(map(suits.count, suits))
    own = [suit_of(card) for card in hole]
    length, best = max(
        (suits.count(suit) + own.count(suit), card) for suit, card in zip(own, hole, strict=True)
    )
    in_suit = [rank_of(card) for card in board if suit_of(card) == suit_of(best)]
    return [
        length,
        length == 3 and len(board) == 3,
        _better_unseen(rank_of(best), in_suit) if length >= 3 else 13,
        sum([suits.count(suit) == longest for suit in own]) if longest > 1 else 0,
    ]


def _street_before(hole: Cards, board: Cards) -> list[float]:
    """What the last card did for the hand."""
    if len(board) == 3:
        return [-1, 0, 0, 0]
    combo, before = combo_of(*hole), sorting(board[:-1]).holdings
    return [
        GROUP_OF_KIND[before.kind(combo)],
        before.has_flush_draw(combo),
        int(before.straight_ranks(combo)),
        float(ranking(board).strength[combo] - ranking(board[:-1]).strength[combo]),
    ]


@lru_cache(maxsize=32)
def _texture(board: Cards) -> list[float]:
    ranks, suits = _ranks(board), [suit_of(card) for card in board]
    shares = np.bincount(sorting(board).kinds, ranking(board).any_two, len(KINDS))
    runs = [len(run.intersection(ranks)) for run in _STRAIGHTS]
    newest = [0.0] * 4
    if len(board) > 3:
        card, before = board[-1], board[:-1]
        newest = [
            1 + sum([rank < rank_of(card) for rank in _ranks(before)]),
            rank_of(card) in _ranks(before),
            suits.count(suit_of(card)),
            sum([n >= 3 and rank_of(card) in run for n, run in zip(runs, _STRAIGHTS, strict=True)]),
        ]
    return [
        *(ranks[0], ranks[1], ranks[-1], ranks[0] == ACE),
        sum([rank >= _TEN for rank in ranks]),
        board_category(board),
        max(map(suits.count, suits)),
        max(runs),
        *shares[[STRAIGHT_OR_BETTER, FLUSH_DRAW, OPEN_ENDED, GUTSHOT]].tolist(),
        *newest,
    ]

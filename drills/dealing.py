"""Deal hands that people really play, on boards where they are drawing."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from drills.spots import Brief, Spot
from poker.analysis import Decision
from poker.display.links import Link, check_link
from poker.engine import Cards, evaluate
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.cards.deck import DECK, rank_of, suit_of
from poker.engine.cards.holdings import (
    BLOCKED,
    HIGH_CARDS,
    LOW_PAIR,
    MIDDLE_PAIR,
    NOTHING,
    OVERPAIR,
    SET_OR_TRIPS,
    STRAIGHT_OR_BETTER,
    TOP_PAIR_GOOD_KICKER,
    TOP_PAIR_WEAK_KICKER,
    TWO_PAIRS,
    Holdings,
)
from poker.engine.ranges.baseline import BASELINE

DRAWS = {
    "flush": "flush draws",
    "straight": "open-ended straight draws",
    "gutshot": "gutshots",
    "combo": "flush and straight draws together",
    "overcards": "overcards",
    "pair": "a pair that is behind",
    "house": "draws to a full house",
}
PLAYABLE = [combo for combo, _ in BASELINE["Button"].items()]

_ONE_PAIR = (OVERPAIR, TOP_PAIR_GOOD_KICKER, TOP_PAIR_WEAK_KICKER, MIDDLE_PAIR)
_STRONG = (STRAIGHT_OR_BETTER, SET_OR_TRIPS, TWO_PAIRS)
_TRIES_A_BOARD = 60  # some boards allow no such hand, and a new board is cheaper than a search


class FaceUp(NamedTuple):
    hero: Cards
    board: Cards
    villain: Cards


def deal_board(rng: Random, size: int, may_pair: bool) -> Cards:
    """A board with at most one pair and three of a suit, on which draws still matter."""
    while True:
        board = tuple(rng.sample(DECK, size))
        suits = [suit_of(card) for card in board]
        ranks = {rank_of(card) for card in board}
        if len(ranks) >= size - may_pair and max(map(suits.count, suits)) <= 3:
            return board


def draw_of(holdings: Holdings, combo: int, board: Cards) -> str | None:
    """The key in DRAWS for what a hand is drawing to, if anything."""
    kind = holdings.kind(combo)
    if kind in (BLOCKED, STRAIGHT_OR_BETTER):
        return None
    if kind in (SET_OR_TRIPS, TWO_PAIRS):
        return "house"
    straights = holdings.straight_ranks(combo)
    if holdings.has_flush_draw(combo):
        return "combo" if straights else "flush"
    if straights:
        return "straight" if straights > 1 else "gutshot"
    if kind == HIGH_CARDS:
        return "overcards" if rank_of(min(COMBO_CARDS[combo])) > rank_of(max(board)) else None
    return None if kind in (NOTHING, LOW_PAIR) else "pair"


def hands_drawing(rng: Random, pool: Sequence[int], board: Cards, draw: str) -> Iterator[Cards]:
    """A few random hands of the pool that have this draw; perhaps none."""
    holdings = Holdings(board)
    for combo in rng.choices(pool, k=_TRIES_A_BOARD):
        if draw_of(holdings, combo, board) == draw:
            yield COMBO_CARDS[combo]


def behind_face_up(rng: Random, brief: Brief, flops: float) -> FaceUp:
    """You hold the brief's draw against a made hand. `flops` is how often there is no turn yet.

    Level 1 faces one pair on an unpaired board. Later levels face the hands that spoil outs.
    """
    while True:
        board = deal_board(rng, 3 if rng.random() < flops else 4, may_pair=brief.level > 1)
        hero = next(hands_drawing(rng, PLAYABLE, board, brief.kind), None)
        if hero is None:
            continue
        strong = brief.kind == "house" or rng.random() < (0, 0.3, 0.5)[brief.level - 1]
        holdings, to_beat = Holdings(board), evaluate(hero + board)
        for combo in rng.choices(PLAYABLE, k=_TRIES_A_BOARD):
            if holdings.kind(combo) in (_STRONG if strong else _ONE_PAIR):
                villain = COMBO_CARDS[combo]
                if not set(villain) & set(hero) and evaluate(villain + board) > to_beat:
                    return FaceUp(hero, board, villain)


def bet_of(pot: int, fraction: float) -> int:
    """A share of the pot, in the round figures that people bet."""
    return round(pot * fraction / 25) * 25


def face_up_decision(spot: Spot) -> Decision:
    stack = spot.bet if spot.all_in and spot.bet else inf
    return Decision.of(spot.hero, spot.villain, spot.board, pot=spot.pot, bet=spot.bet, stack=stack)


def face_up_link(spot: Spot) -> Link:
    return check_link(face_up_decision(spot))

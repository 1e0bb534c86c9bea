"""Deal hands that people really play, on boards where they are drawing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from drills.spots import Brief, DecisionSpot
from poker.analysis import Decision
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
BET_SIZES = (1 / 5, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)  # in pots
PLAYABLE = [combo for combo, _ in BASELINE["Button"].items()]

_ONE_PAIR = (OVERPAIR, TOP_PAIR_GOOD_KICKER, TOP_PAIR_WEAK_KICKER, MIDDLE_PAIR)
_STRONG = (STRAIGHT_OR_BETTER, SET_OR_TRIPS, TWO_PAIRS)
_POTS = (range(600, 3001, 600), range(600, 4001, 200), range(550, 4001, 50))  # by level
_TRIES_A_BOARD = 60  # some boards allow no such hand, and a new board is cheaper than a search


@dataclass(frozen=True, kw_only=True)
class FaceUpSpot(DecisionSpot):
    hero: Cards
    board: Cards
    villain: Cards

    def decision(self) -> Decision:
        return Decision.of(self.hero, self.villain, self.board)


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


def behind_face_up(rng: Random, brief: Brief, flops: float) -> tuple[Cards, Cards, Cards]:
    """Your hand, with the brief's draw; the board; and their made hand.

    `flops` is how often there is no turn yet.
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
                    return hero, board, villain


def deal_pot(rng: Random, level: int) -> int:
    """Round at first, and awkward later."""
    return rng.choice(_POTS[level - 1])


def bet_of(pot: int, fraction: float) -> int:
    """A share of the pot, in the round figures that people bet."""
    return round(pot * fraction / 25) * 25

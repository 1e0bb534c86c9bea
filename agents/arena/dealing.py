"""Playing out one deal. A player gives its whole mix, and the deal's own draws pick the move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from poker.engine.cards.combos import CELL, CELL_COMBOS, COMBO_CARDS, combo_of
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import deal
from poker.engine.rules.view import SeatView, view_of
from poker.stakes import BIG_BLIND, BLINDS, PLAYERS, STACKS

Shares = Sequence[tuple[Move, float]]  # the probabilities sum to 1
Strategy = Callable[[SeatView], Shares]

_DRAWS = 48  # more than nearly any hand has decisions; a longer one uses them again


class Deal(NamedTuple):
    """All the luck of a hand, so that two line-ups that play alike come out alike."""

    deck: Sequence[int]
    draws: Sequence[Sequence[float]]  # by seat, then by the number of decisions made so far

    def start(self, moves: Iterable[Move] = (), stacks: Sequence[int] = STACKS) -> Hand:
        hand = deal(self.deck, stacks, BLINDS)
        for move in moves:
            hand.act(*move)
        return hand

    def move(self, player: Strategy, view: SeatView) -> Move:
        draw = self.draws[view.seat][len(view.actions) % _DRAWS]
        mix = player(view)
        for move, probability in mix:
            if (draw := draw - probability) < 0:
                return move
        return mix[-1][0]

    def play_out(self, hand: Hand, seat: int, hero: Strategy, rival: Strategy) -> Hand:
        """Play until the hero's result is known: to the end, or until it folds."""
        while hand.to_act is not None and not hand.folded[seat]:
            player = hero if hand.to_act == seat else rival
            hand.act(*self.move(player, view_of(hand, hand.to_act)))
        return hand

    def decisions(
        self, seat: int, hero: Strategy, rival: Strategy
    ) -> Iterator[tuple[SeatView, list[Move]]]:
        """Play the hand, and give each of the hero's views with the moves that led to it."""
        hand, moves = self.start(), list[Move]()
        while hand.to_act is not None and not hand.folded[seat]:
            view = view_of(hand, hand.to_act)
            if view.seat == seat:
                yield view, moves
            moves = [*moves, self.move(hero if view.seat == seat else rival, view)]
            hand.act(*moves[-1])

    def with_draws(self, seat: int, draws: Sequence[float]) -> "Deal":
        return Deal(self.deck, [*self.draws[:seat], draws, *self.draws[seat + 1 :]])


def new_draws(random: Random) -> list[float]:
    return [random.random() for _ in range(_DRAWS)]


def new_deal(random: Random) -> Deal:
    return Deal(random.sample(DECK, 2 * PLAYERS + 5), [new_draws(random)] * PLAYERS)


def winnings(hand: Hand, seat: int) -> float:
    """In big blinds."""
    return (hand.stacks[seat] - hand.starting_stacks[seat]) / BIG_BLIND


def only(move: Move) -> Shares:
    return ((move, 1.0),)


def give_up(view: SeatView) -> Move:
    return Move(FOLD if view.to_call else CALL)


def raise_to(view: SeatView, chips: float) -> Move:
    """The nearest legal raise, or a call if there is none."""
    if view.min_raise_to is None or view.max_raise_to is None:
        return Move(CALL)
    return Move(RAISE, round(min(max(chips, view.min_raise_to), view.max_raise_to)))


def raise_by(view: SeatView, share_of_pot: float) -> Move:
    return raise_to(view, view.current_bet + share_of_pot * (view.pot + view.to_call))


def remembering(player: Strategy) -> Strategy:
    """The same player, asked once about each situation. It must not tell suits apart pre-flop."""
    before, after = lru_cache(maxsize=100_000)(player), lru_cache(maxsize=512)(player)

    def recall(view: SeatView) -> Shares:
        if view.board:
            return after(view)
        stand_in = COMBO_CARDS[CELL_COMBOS[CELL[combo_of(*view.hole)]][0]]
        return before(view._replace(hole=stand_in))

    return recall

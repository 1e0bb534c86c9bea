"""An equity question, checked, with the cards that are certainly out taken from every range."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.deck import CardsLike, as_cards, bit, card_set, check_board
from poker.engine.cards.scores import board_of
from poker.engine.counting.winners import MAX_SEATS, Known
from poker.engine.errors import InputError
from poker.engine.ranges.arguments import Opponents, RangeLike, as_range, as_ranges
from poker.engine.ranges.range import Range

MAX_OPPONENTS: Final = MAX_SEATS - 1


@final
class Question:
    """`players` can win the pot, you first. The seats are theirs, and then the bystanders'.

    `to_come` is how many more cards are dealt before hands are compared.
    """

    def __init__(
        self,
        players: Sequence[Range],
        board: Sequence[int],
        dead: Sequence[int],
        to_come: int,
        bystanders: Sequence[Range] = (),
    ) -> None:
        seats = [*players, *bystanders]
        if len(players) < 2 or len(seats) > MAX_SEATS:
            raise InputError(f"Give from 1 to {MAX_OPPONENTS} opponents.")
        check_board(board)
        self.seen = card_set([*board, *dead])
        self.spare = 52 - len(board) - len(dead) - 2 * len(seats)
        if self.spare < 5 - len(board):
            raise InputError("With so many dead cards, too few are left to deal the hand.")
        # The seats given as one hand, and every card that is certainly out of the deck.
        self.sure = [seat for seat, hands in enumerate(seats) if len(hands) == 1]
        self.out = card_set(
            [*board, *dead, *[card for hands in seats for card in hands.hand or ()]]
        )
        self.seats = _live_ranges(seats, self.out)
        self.board = board_of(board)
        self.dealt = board
        self.dead = dead
        self.to_come = to_come
        self.preflop = not board
        self.players = len(players)

    def as_winner(self, seat: i64) -> i64:
        """The set of players that holds this seat alone; empty for a bystander."""
        return bit(seat) if seat < self.players else i64(0)

    def by_width(self) -> list[int]:
        """The seats, the widest range first."""
        ranked = sorted([(-len(hands), seat) for seat, hands in enumerate(self.seats)])
        return [seat for _, seat in ranked]

    def known(self, seats: list[int]) -> Known:
        """These seats as known hands: each range's first, until it is dealt another."""
        combos = vec[i64]([self.seats[seat].combos[0] for seat in seats])
        return Known(combos, vec[i64]([self.as_winner(seat) for seat in seats]), self.players)

    def after(self, card: int) -> Question:
        """The same question once this card has come."""
        players, bystanders = self.seats[: self.players], self.seats[self.players :]
        return Question(players, [*self.dealt, card], self.dead, self.to_come - 1, bystanders)

    def with_players(self, players: Sequence[Range]) -> Question:
        return Question(players, self.dealt, self.dead, self.to_come, self.seats[self.players :])


def to_the_river(
    hero: RangeLike, opponents: Opponents, board: CardsLike, dead: CardsLike, bystanders: Opponents
) -> Question:
    players, dealt = [as_range(hero), *as_ranges(opponents)], as_cards(board)
    return Question(players, dealt, as_cards(dead), 5 - len(dealt), as_ranges(bystanders))


def to_the_next_card(
    hero: RangeLike, opponents: Opponents, board: CardsLike, dead: CardsLike, bystanders: Opponents
) -> Question:
    players, dealt = [as_range(hero), *as_ranges(opponents)], as_cards(board)
    if len(dealt) not in (3, 4):
        raise InputError("There is a next card only on the flop and the turn.")
    return Question(players, dealt, as_cards(dead), 1, as_ranges(bystanders))


def _live_ranges(seats: Sequence[Range], out: i64) -> list[Range]:
    live = [hands if len(hands) == 1 else hands.apart_from(out) for hands in seats]
    for seat, hands in enumerate(live):
        if not len(hands):
            whose = "your" if seat == 0 else "their" if len(seats) == 2 else f"opponent {seat}'s"
            raise InputError(f"No hand is left in {whose} range: the cards already seen block all.")
    return live

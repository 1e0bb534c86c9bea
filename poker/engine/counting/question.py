"""An equity question, checked, with the cards that are certainly out taken from every range."""

from collections.abc import Sequence
from typing import Final, final

from poker.engine.cards.deck import card_set, check_board
from poker.engine.cards.scores import board_of
from poker.engine.errors import InputError
from poker.engine.ranges.range import Range

MAX_OPPONENTS: Final = 5


@final
class Question:
    """Seat 0 is you. `to_come` is how many more cards are dealt before hands are compared."""

    def __init__(
        self, seats: Sequence[Range], board: Sequence[int], dead: Sequence[int], to_come: int
    ) -> None:
        if not 1 <= len(seats) - 1 <= MAX_OPPONENTS:
            raise InputError(f"Give from 1 to {MAX_OPPONENTS} opponents.")
        check_board(board)
        self.seen = card_set([*board, *dead])
        self.spare = 52 - len(board) - len(dead) - 2 * len(seats)
        if self.spare < 5 - len(board):
            raise InputError("With so many dead cards, too few are left to deal the hand.")
        self.seats = _live_ranges(seats, [*board, *dead])
        self.board = board_of(board)
        self.to_come = to_come
        self.preflop = not board


def _live_ranges(seats: Sequence[Range], out: list[int]) -> list[Range]:
    held = card_set([*out, *[card for hands in seats for card in hands.hand or ()]])
    live = [hands if len(hands) == 1 else hands.apart_from(held) for hands in seats]
    for seat, hands in enumerate(live):
        if not len(hands):
            whose = "your" if seat == 0 else "their" if len(seats) == 2 else f"opponent {seat}'s"
            raise InputError(f"No hand is left in {whose} range: the cards already seen block all.")
    return live

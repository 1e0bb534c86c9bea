"""A recorded hand, and the one line of text that stores it.

    3a0c71 AhKh2c7d9s9dTc4h5s6s8dJc Qh7h2s f f 225 f f c / c 250 f

The fields are the player in each seat (one hex digit), the six pairs of hole cards, the board (`-`
for none) and the steps: `f`old, `c`heck or call, an amount raised to, `/` for the next street's
cards, and `s` or `m` with a seat for a show or a muck.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from poker.engine.cards.deck import Cards, cards_text
from poker.engine.rules.actions import (
    BOARD,
    BOARD_SIZES,
    CALL,
    FOLD,
    HOLE,
    RAISE,
    SHOW,
    Action,
    CardEvent,
    is_aggressive,
)
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import read_cards
from poker.engine.rules.view import SeatView, view_of
from poker.stakes import BLINDS, STACKS

HANDS = 10_000
HELD_OUT = 1_000  # the first hands, on which nothing is trained, tuned or selected
RESEARCH_AI = 0  # the professionals are players 1 to 13


def player_name(player: int) -> str:
    return "Research AI" if player == RESEARCH_AI else f"Pro {player}"


@dataclass(frozen=True, slots=True)
class RecordedHand:
    number: int  # its place in the fixed order, from 0
    players: tuple[int, ...]  # by seat
    holes: tuple[Cards, ...]  # by seat, shown or not
    board: Cards  # as far as it was dealt
    steps: tuple[str, ...]

    @property
    def held_out(self) -> bool:
        return self.number < HELD_OUT

    def replay(self, decision: int | None = None) -> Hand:
        """The finished hand, or the hand just before `actions[decision]`.

        The finished hand's `shown` holds the cards that were shown at the table.
        """
        hand = self._dealt()
        for step in self.steps:
            if hand.to_act is not None and len(hand.actions) == decision:
                break
            self._take_step(hand, step)
        return hand

    def decisions(self) -> Iterator[tuple[SeatView, Action]]:
        """Every decision in turn: what the player could see, and what they did."""
        hand = self._dealt()
        for step in self.steps:
            view = None if hand.to_act is None else view_of(hand, hand.to_act)
            self._take_step(hand, step)
            if view:
                yield view, hand.actions[-1]

    def _dealt(self) -> Hand:
        hand = Hand(STACKS, BLINDS)
        for seat, hole in enumerate(self.holes):
            hand.deal_hole(seat, hole)
        return hand

    def _take_step(self, hand: Hand, step: str) -> None:
        match step[0]:
            case "f":
                hand.act(FOLD)
            case "c":
                hand.act(CALL)
            case "/":
                hand.deal_board(self.board[len(hand.board) : BOARD_SIZES[hand.street + 1]])
            case "s":
                hand.show(int(step[1]))
            case "m":
                hand.muck(int(step[1]))
            case _:
                hand.act(RAISE, int(step))


class RecordedHands(Sequence[RecordedHand]):
    """The hands in their fixed order. They stay as text, and each is read when it is asked for."""

    def __init__(self, content: bytes) -> None:
        self._lines = content.decode("ascii").splitlines()

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> RecordedHand: ...
    @overload
    def __getitem__(self, index: slice) -> list[RecordedHand]: ...
    def __getitem__(self, index: int | slice) -> RecordedHand | list[RecordedHand]:
        numbers = range(len(self._lines))[index]
        if isinstance(numbers, int):
            return _read_line(numbers, self._lines[numbers])
        return [self[number] for number in numbers]


def hand_text(hand: Hand) -> str:
    """A finished hand's line, after the players' field."""
    holes = "".join(cards_text(hole) for hole in hand.holes)
    steps = [_step_text(entry) for entry in hand.log if entry.kind != HOLE]
    return " ".join([holes, cards_text(hand.board) or "-", *steps])


def line_text(players: Sequence[int], hand: str) -> str:
    return "".join(f"{player:x}" for player in players) + f" {hand}\n"


def _step_text(entry: Action | CardEvent) -> str:
    if isinstance(entry, Action):
        return str(entry.to) if is_aggressive(entry) else "f" if entry.kind == FOLD else "c"
    return "/" if entry.kind == BOARD else f"{'s' if entry.kind == SHOW else 'm'}{entry.seat}"


def _read_line(number: int, line: str) -> RecordedHand:
    players, holes, board, *steps = line.split()
    cards = read_cards(holes)
    return RecordedHand(
        number,
        tuple([int(digit, 16) for digit in players]),
        tuple(zip(cards[::2], cards[1::2], strict=True)),
        read_cards(board.strip("-")),
        tuple(steps),
    )

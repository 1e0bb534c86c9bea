"""Past hands: a line about each, and the replay of one."""

from typing import NamedTuple

from poker.display.story import Story, story_of
from poker.display.units import Unit
from poker.engine import Cards
from table import coach
from table.models import DealtHand


class PastHand(NamedTuple):
    id: int
    number: int
    position: str
    hole: Cards
    board: Cards
    net: int


class Replay(NamedTuple):
    story: Story
    notes: list[coach.Note]  # only for the decisions that were advised during play


def past_hand(record: DealtHand) -> PastHand:
    hand, seat = record.resume(), record.seat
    net = hand.stacks[seat] - hand.starting_stacks[seat]
    return PastHand(record.pk, record.number, hand.names[seat], hand.holes[seat], hand.board, net)


def replay_of(record: DealtHand, unit: Unit, sees_all: bool) -> Replay:
    hand = record.resume()
    notes = (coach.note_on(record, *move, unit) for move in coach.own_moves(record, hand))
    return Replay(story_of(hand, record.onlooker(unit, sees_all)), list(filter(None, notes)))

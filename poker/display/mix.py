"""An agent's advice, as plain data for the picture of its mix."""

from collections.abc import Iterable
from typing import NamedTuple

from poker.display.moves import move_name
from poker.display.units import CHIPS, Unit
from poker.engine.rules.actions import Move
from poker.engine.rules.view import SeatView


class Option(NamedTuple):
    move: Move
    name: str
    share: float


class Mix(NamedTuple):
    options: tuple[Option, ...]  # the likeliest first
    marker: str  # the few words on its strength that go with all of its advice


def mix_of(
    view: SeatView, shares: Iterable[tuple[Move, float]], marker: str, unit: Unit = CHIPS
) -> Mix:
    """Name each move that has a share, for the seat to act in this view."""
    options = [Option(move, move_name(view, move, unit), share) for move, share in shares if share]
    return Mix(tuple(sorted(options, key=lambda option: -option.share)), marker)

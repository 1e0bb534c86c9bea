"""An agent's advice, as plain data for the picture of its mix."""

from typing import NamedTuple

from poker.engine.rules.actions import Move


class NamedMove(NamedTuple):
    move: Move
    name: str
    share: float


class Mix(NamedTuple):
    options: tuple[NamedMove, ...]  # the likeliest first
    favourite: NamedMove  # not the first, where several sizes together outweigh that one
    favourite_kind_share: float  # the favourite's share, with its other sizes
    marker: str  # the few words on its strength that go with all of its advice

"""What an agent would do in one seat: the one shape in which any agent's advice travels."""

from random import Random
from typing import NamedTuple

from poker.engine.rules.actions import Move


class Option(NamedTuple):
    move: Move
    share: float


class Advice(NamedTuple):
    agent: str  # its id in the index
    options: tuple[Option, ...]  # only moves that it makes; their shares sum to 1

    def share_of(self, kind: str) -> float:
        """Of one kind of move, with all its sizes together."""
        return sum(share for move, share in self.options if move.kind == kind)

    @property
    def favourite(self) -> Option:
        """The likeliest size of the likeliest kind of move, so that sizes do not split a vote."""
        return max(self.options, key=lambda option: (self.share_of(option.move.kind), option.share))

    def pick(self, random: Random) -> Move:
        return random.choices(self.options, [option.share for option in self.options])[0].move

"""Amounts at a table, written in chips or in big blinds."""

from typing import NamedTuple

from poker.display import formats

BIG_BLINDS = "bb"


class Unit(NamedTuple):
    size: int  # in chips
    suffix: str

    def figure(self, chips: float) -> str:
        """The number alone, as it would be typed."""
        return formats.chips(chips / self.size)

    def text(self, chips: float) -> str:
        return self.figure(chips) + self.suffix

    def signed(self, chips: float) -> str:
        return formats.signed(chips / self.size, 2) + self.suffix


CHIPS = Unit(1, "")


def big_blinds(big_blind: int) -> Unit:
    return Unit(big_blind, f"\N{NO-BREAK SPACE}{BIG_BLINDS}")

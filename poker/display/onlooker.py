"""Whose eyes a hand is drawn for."""

from typing import NamedTuple

from poker.display.units import CHIPS, Unit

YOU = "You"


class Onlooker(NamedTuple):
    seat: int  # drawn at the bottom, with its cards face up
    names: tuple[str, ...]  # by seat
    unit: Unit = CHIPS
    sees_all: bool = False  # every hole card, shown or not: only for a hand that is over

    def says(self, seat: int, verb: str) -> str:
        """`You call`, but `Pro 3 calls`."""
        name = self.names[seat]
        return f"{name} {verb}" if name == YOU else f"{name} {verb}s"

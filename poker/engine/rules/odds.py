"""The price of a call."""

from dataclasses import dataclass
from math import isfinite

from poker.engine.errors import InputError


@dataclass(frozen=True)
class PotOdds:
    pot: float  # including their bet
    to_call: float
    final_pot: float  # once you have called
    break_even: float

    @property
    def ratio(self) -> float:
        """The odds "to 1"; infinite when there is nothing to call."""
        return self.pot / self.to_call if self.to_call else float("inf")


def pot_odds(pot: float, to_call: float) -> PotOdds:
    """The price of calling, where `pot` includes their bet."""
    if not all(isfinite(amount) and amount >= 0 for amount in (pot, to_call, pot + to_call)):
        raise InputError("An amount must be a number, zero or more.")
    if not pot + to_call:
        raise InputError("There is no pot to play for.")
    return PotOdds(pot, to_call, pot + to_call, to_call / (pot + to_call))

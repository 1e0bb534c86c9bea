"""The price of a call, and the verdict that weighs calling against folding."""

from dataclasses import dataclass
from math import isfinite
from typing import Final

from poker.engine.errors import InputError

CALL: Final = "call"
FOLD: Final = "fold"
DEPENDS: Final = "depends"

# An equity that equals the price on paper may fall short of it in the last binary digit.
_ROUNDING: Final = 1e-12


@dataclass(frozen=True)
class PotOdds:
    pot: float  # including their bet
    to_call: float
    final_pot: float  # once you have called
    break_even: float
    all_in: bool = False  # nothing more can be bet after this call
    returned: float = 0.0  # the part of their bet that your stack cannot match
    callers: int = 0  # other opponents, whose calls are in `pot`

    @property
    def ratio(self) -> float:
        """The odds "to 1"; infinite when there is nothing to call."""
        return self.pot / self.to_call if self.to_call else float("inf")

    def is_met_by(self, share: float) -> bool:
        return share >= self.break_even - _ROUNDING

    def value_of(self, share: float) -> float:
        """The call's expected gain over folding, if nothing more is bet."""
        return share * self.final_pot - self.to_call

    def shortfall_of(self, share: float) -> float | None:
        """How much more you must win later, when you win, to break even; None if you never win."""
        return max(self.to_call / share - self.final_pot, 0.0) if share else None


def pot_odds(pot: float, to_call: float) -> PotOdds:
    """The price of calling, where `pot` includes their bet."""
    _check_amounts(pot, to_call, pot + to_call)
    if not pot + to_call:
        raise InputError("There is no pot to play for.")
    return PotOdds(pot, to_call, pot + to_call, to_call / (pot + to_call))


def price(
    pot_before: float,
    bet: float,
    already_in: float = 0.0,
    stack: float | None = None,
    all_in: bool = False,
    callers: int = 0,
) -> PotOdds:
    """The price as a player sees it at the table.

    `pot_before` is all that was in the middle before their bet, `already_in` included. `bet` is
    their total on this street, `stack` is what you have behind, and each of `callers` is taken to
    match the bet.
    """
    _check_amounts(pot_before, bet, already_in, stack or 0.0)
    if already_in >= bet:
        raise InputError("Their bet must be more than you already have in, or nothing is to call.")
    if already_in > pot_before:
        raise InputError("The pot before their bet includes what you have in, so cannot be less.")
    if stack == 0:
        raise InputError("With no chips behind you have nothing to call with.")
    owed = bet - already_in
    covered = stack is not None and stack <= owed + _ROUNDING * bet
    to_call = min(owed, stack or owed)
    odds = pot_odds(pot_before + (already_in + to_call) * (1 + callers), to_call)
    return PotOdds(
        odds.pot,
        to_call,
        odds.final_pot,
        odds.break_even,
        all_in or covered,
        owed - to_call,
        callers,
    )


def _check_amounts(*amounts: float) -> None:
    if not all(isfinite(amount) and amount >= 0 for amount in amounts):
        raise InputError("An amount must be a number, zero or more.")


@dataclass(frozen=True)
class Verdict:
    choice: str  # CALL, FOLD or DEPENDS. It never weighs raising.
    equity: float
    next_card: float | None  # your share after the next card alone; None if no more can be bet
    value: float | None  # the call's expected gain; None if more can be bet
    # On a fold with chips behind, what you must win later to break even: when the call buys one
    # card, and when it buys them all. None where no sum would do.
    win_later: float | None = None
    win_later_by_river: float | None = None


def verdict(
    odds: PotOdds, equity: float, board_size: int, next_card: float | None = None
) -> Verdict | None:
    """None pre-flop with chips behind. On the flop, `next_card` is needed unless all in."""
    if odds.all_in or board_size == 5:
        return Verdict(
            CALL if odds.is_met_by(equity) else FOLD, equity, None, odds.value_of(equity)
        )
    if board_size == 0:
        return None
    share = equity if board_size == 4 else next_card
    if share is None:
        raise InputError("On the flop, the verdict needs your share after the next card.")
    if odds.is_met_by(equity) != odds.is_met_by(share):
        return Verdict(DEPENDS, equity, share, None)
    if odds.is_met_by(equity):
        return Verdict(CALL, equity, share, None)
    return Verdict(FOLD, equity, share, None, odds.shortfall_of(share), odds.shortfall_of(equity))

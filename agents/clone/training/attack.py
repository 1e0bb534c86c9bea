"""Which checks and calls to turn into bets and raises, where the counts say that it pays."""

import numpy as np

from agents.clone.training.curves import TINY_BET, ramp
from agents.matchups import matchups
from agents.reading import equity_against_any_bet, range_of
from agents.seat import last_raise, main_rival, rivals
from poker.engine.ranges.range import ANY_TWO, WHOLE
from poker.engine.rules.actions import BET, TURN, pot_fraction
from poker.engine.rules.view import SeatView
from poker.measured import continuing, training_rates

_MOST = 0.5  # of a hand's checks or calls
_BLUFF_SIZE = 2 / 3  # of the pot

# Where each starts to hold, and where it wholly does.
_WEAK = (0.4, 0.25)  # in equity
_STRONG = (0.65, 0.8)
_WORTH_A_BLUFF = (0, 0.15)  # in pots, beyond what a check would win


def attack(view: SeatView) -> float:
    """The share of its checks or calls that this hand should turn into bets or raises."""
    if view.min_raise_to is None:
        return 0
    return _MOST * (_raises_a_tiny_bet(view) if view.to_call else _bluffs(view))


def _raises_a_tiny_bet(view: SeatView) -> float:
    """Otherwise the least bet buys a cheap showdown, and a chance that the pot is given up."""
    bet = last_raise(view.actions)
    if bet is None or bet.kind != BET:
        return 0
    return ramp(pot_fraction(bet), *TINY_BET) * ramp(equity_against_any_bet(view), *_STRONG)


def _bluffs(view: SeatView) -> float:
    """On the turn or river, against one rival who folds as the professionals did.

    It also leaves fewer hopeless hands among the checks, which makes those cheaper to defend.
    """
    if view.street < TURN or len(rivals(view)) > 1:
        return 0
    hand = matchups(view.hole, view.board)
    theirs = hand.unblocked(range_of(view, main_rival(view)))
    stays = continuing(training_rates(), ANY_TWO, view.board, _BLUFF_SIZE).parts_by_combo()
    folding = theirs * (1 - np.asarray(memoryview(stays)) / WHOLE)
    if_called = hand.equity * (1 + 2 * _BLUFF_SIZE) - _BLUFF_SIZE
    by_betting = float(folding.sum() + (theirs - folding) @ if_called)
    equity = float(theirs @ hand.equity)
    return ramp(by_betting - equity, *_WORTH_A_BLUFF) * ramp(equity, *_WEAK)

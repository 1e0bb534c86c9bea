"""Which checks and calls to turn into bets and raises."""

from agents.clone.curves import TINY_BET, ramp
from agents.reading import Appraisal
from agents.seat import in_position, last_raise
from poker.engine.rules.actions import BET, RIVER, TURN, pot_fraction

# The most that is turned, of a hand's checks or calls.
_BLUFFED = 0.35
_RAISED_FOR_VALUE = 0.9
_BET_FOR_VALUE = 0.5

# Where each starts to hold, and where it wholly does, in equity.
_WEAK = (0.35, 0.2)
_WEAK_IN_POSITION = (0.6, 0.45)
_STRONG = (0.55, 0.7)
_WORTH_A_BET = (0.65, 0.8)

_WORTH_A_LARGE_BET = 0.8


def attack(appraisal: Appraisal) -> float:
    """The share of its checks or calls that this hand should turn into bets or raises."""
    if len(appraisal.rivals) > 1:
        return 0
    return _raises_a_tiny_bet(appraisal) if appraisal.view.to_call else _bets(appraisal)


def _raises_a_tiny_bet(appraisal: Appraisal) -> float:
    """It is answered as a check would be. Otherwise the least bet buys a cheap showdown."""
    bet = last_raise(appraisal.view.actions)
    if bet is None or bet.kind != BET:
        return 0
    equity = appraisal.equity_against_any_bet()
    raises = _RAISED_FOR_VALUE * ramp(equity, *_STRONG) + _BLUFFED * ramp(equity, *_WEAK)
    return ramp(pot_fraction(bet), *TINY_BET) * raises


def _bets(appraisal: Appraisal) -> float:
    """Before the river, weak hands bet, which leaves fewer of them among the checks to defend."""
    view, equity = appraisal.view, appraisal.equity
    if view.street == RIVER:
        return _BET_FOR_VALUE * ramp(equity, *_WORTH_A_BET)
    if view.board and in_position(view):
        return _BLUFFED * ramp(equity, *_WEAK_IN_POSITION)
    return _BLUFFED * ramp(equity, *_WEAK) * (view.street == TURN)


def enlarged(appraisal: Appraisal) -> bool:
    """Whether a small or medium bet should be a large one: late, with a strong hand or a bluff."""
    view, equity = appraisal.view, appraisal.equity
    if view.street < TURN or view.to_call or len(appraisal.rivals) > 1:
        return False
    return equity > _WORTH_A_LARGE_BET or (view.street == TURN and equity < _WEAK[0])

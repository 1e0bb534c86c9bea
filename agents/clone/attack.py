"""Which checks, calls and folds to turn into bets and raises, and which bets to hold back.

A line that only weak hands take, or only strong ones, tells a rival what the seat holds. So the
rules add both kinds where the professionals are too passive.
"""

from agents.clone.curves import SMALL_BET, ramp
from agents.reading import Appraisal
from agents.seat import bet_faced, in_position, last_lead, pots_behind
from poker.engine.rules.actions import BET, RIVER, TURN, pot_fraction
from poker.engine.rules.view import SeatView

# The most that is turned, of a hand's checks or calls, or of its bets.
_BLUFFED = 0.15
_BET_FOR_VALUE = 0.7
_RAISED_AS_A_BLUFF = 0.3
_RAISED_FOR_VALUE = 0.6
_SLOW_PLAYED = 0.3

# Where each starts to hold, and where it wholly does.
_WORTH_A_BET = (0.7, 0.85)  # in equity, as are the next two
_STRONG = (0.75, 0.9)
_WEAK = (0.6, 0.45)
_BEHIND = (0.35, 0.2)  # in the share of their range that it beats now, so draws are among these
_RAISABLE = (1.2, 0.5)  # a bet, in shares of the pot
_ROOM = (0.5, 1.5)  # in pots behind


def attack(appraisal: Appraisal) -> float:
    """The share of its checks or calls that this hand should turn into bets or raises."""
    if not _heads_up_after_the_flop(appraisal):
        return 0
    return _raises(appraisal) if appraisal.view.to_call else _bets(appraisal)


def bluff_raise(appraisal: Appraisal) -> float:
    """The share of its folds that raise a small bet on the river: they make the best bluffs."""
    view = appraisal.view
    if view.street < RIVER or not _heads_up_after_the_flop(appraisal):
        return 0
    return _RAISED_AS_A_BLUFF * _smallness(view, SMALL_BET) * room_to_bluff(view)


def slow_play(appraisal: Appraisal) -> float:
    """The share of its bets that this hand should check, so that a turn check can be a trap."""
    view = appraisal.view
    first = _heads_up_after_the_flop(appraisal) and not view.to_call and not in_position(view)
    return _SLOW_PLAYED * ramp(appraisal.equity, *_STRONG) if first and view.street == TURN else 0


def bets_large(appraisal: Appraisal) -> bool:
    """Whether small and medium bets become large. Left apart, the sizes tell the hands."""
    view = appraisal.view
    return _heads_up_after_the_flop(appraisal) and view.street == RIVER and not view.to_call


def room_to_bluff(view: SeatView) -> float:
    """From 0 to 1. Nobody folds with little left beside the pot."""
    return ramp(pots_behind(view, view.current_bet), *_ROOM)


def _heads_up_after_the_flop(appraisal: Appraisal) -> bool:
    return bool(appraisal.view.board) and len(appraisal.rivals) == 1


def _raises(appraisal: Appraisal) -> float:
    """A bet that is seldom raised buys the next card, or the showdown, at the bettor's price."""
    view, raises = appraisal.view, _RAISED_FOR_VALUE * ramp(appraisal.equity, *_STRONG)
    if view.street < RIVER:
        raises += _RAISED_AS_A_BLUFF * ramp(appraisal.ahead, *_BEHIND) * room_to_bluff(view)
    return raises * _smallness(view, _RAISABLE)


def _smallness(view: SeatView, sizes: tuple[float, float]) -> float:
    """Of a first bet faced: from 0 at the larger of these sizes to 1 at the smaller."""
    bet = bet_faced(view)
    return ramp(pot_fraction(bet), *sizes) if bet and bet.kind == BET else 0


def _bets(appraisal: Appraisal) -> float:
    """Before the river, weak hands bet, which leaves fewer of them among the checks to defend."""
    view, equity = appraisal.view, appraisal.equity
    if view.street == RIVER:
        return _BET_FOR_VALUE * ramp(equity, *_WORTH_A_BET) * in_position(view)
    lead = last_lead(view)
    turn_is_open = view.street == TURN and (lead is None or lead.seat == view.seat)
    bluffs = _BLUFFED * ramp(equity, *_WEAK) * room_to_bluff(view)
    return bluffs if turn_is_open or in_position(view) else 0

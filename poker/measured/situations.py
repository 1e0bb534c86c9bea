"""How an action is filed: the situation that it was taken in, and the move that it was.

A situation is a path from the general to the particular, such as
("raised", "once", "Big blind", "CO"). Each shorter path is its parent. Counting the recorded hands
and reading a live one both go through `file_action`, so they cannot disagree.
"""

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from poker.engine.rules.actions import (
    BET,
    CALL,
    CHECK,
    FOLD,
    PREFLOP,
    RAISE,
    STREET_NAMES,
    Action,
    is_aggressive,
    pot_fraction,
)

Situation = tuple[str, ...]

# Bet sizes as a share of the pot: each name runs up to its limit.
SIZES = ("small", "medium", "large", "overbet")
SIZE_LIMITS = (0.4, 0.7, 1.4)

SHOVE = "shove"
_SHOVE_BLINDS = 40  # the recorded four-bets that left chips behind are nearly all smaller
_FOUR_BET_BLINDS = 20  # and the three-bets, smaller than this
_USUAL_POTS = 3.0  # hardly any recorded bet or raise is larger

# The three tables of counts, and the moves in each.
BEFORE_FLOP, NO_BET, FACING_BET = "pre-flop", "no bet", "facing a bet"
MOVES = {
    BEFORE_FLOP: (FOLD, CALL, RAISE, SHOVE),
    NO_BET: (CHECK, *SIZES),
    FACING_BET: (FOLD, CALL, RAISE),
}

FIRST_IN = ("unraised", "first in")
ONE_RAISE = ("raised", "once")
THREE_BET = ("raised", "again", "three-bet")


class Filed(NamedTuple):
    table: str
    situation: Situation
    move: str
    outsized: bool  # made or faced a bet far larger than the ones measured


def size_of(fraction_of_pot: float) -> str:
    return SIZES[bisect(SIZE_LIMITS, fraction_of_pot)]


def role(raised_preflop: bool) -> str:
    return "raiser" if raised_preflop else "caller"


def file_action(actions: Sequence[Action], index: int, names: Sequence[str]) -> Filed:
    """File `actions[index]`, using nothing that came after it."""
    action, earlier = actions[index], actions[:index]
    raises = [other for other in earlier if is_aggressive(other)]
    faced = raises[-1] if raises and raises[-1].street == action.street else None
    outsized = any(pot_fraction(bet) > _USUAL_POTS for bet in (action, faced) if bet)
    if action.street == PREFLOP:
        big_blind = actions[0].current_bet
        move = CALL if action.kind == CHECK else action.kind
        if move == RAISE and action.to >= _SHOVE_BLINDS * big_blind:
            move = SHOVE
        situation = _before_flop(action, earlier, raises, names, big_blind)
        return Filed(BEFORE_FLOP, situation, move, outsized)

    street = STREET_NAMES[action.street]
    raisers = [other.seat for other in raises if other.street == PREFLOP]
    part = role(raisers[-1:] == [action.seat])
    if faced:
        level = BET if faced.kind == BET else RAISE
        situation = (level, street, size_of(pot_fraction(faced)))
        return Filed(FACING_BET, situation, action.kind, outsized)
    move = size_of(pot_fraction(action)) if action.kind == BET else CHECK
    return Filed(NO_BET, (street, part, _initiative(action, earlier, raises)), move, outsized)


def preflop_habits(actions: Sequence[Action], seat: int) -> tuple[bool, bool] | None:
    """Whether the seat put chips in by choice pre-flop, and whether it raised. None for a walk."""
    kinds = {a.kind for a in actions if a.seat == seat and a.street == PREFLOP}
    return (CALL in kinds or RAISE in kinds, RAISE in kinds) if kinds else None


def _before_flop(
    action: Action,
    earlier: Sequence[Action],
    raises: list[Action],
    names: Sequence[str],
    big_blind: int,
) -> Situation:
    name = names[action.seat]
    if not raises:
        limped = any(other.kind == CALL for other in earlier)
        return ("unraised", "limped", name) if limped else (*FIRST_IN, name)
    entry = "already in" if any(other.seat == action.seat for other in earlier) else "cold"
    if len(raises) > 2 or action.current_bet >= _FOUR_BET_BLINDS * big_blind:
        return ("raised", "again", "four-bet or more", entry)
    if len(raises) == 2:
        return (*THREE_BET, entry)
    return (*ONE_RAISE, name, names[raises[0].seat]) if entry == "cold" else (*ONE_RAISE, "limper")


def _initiative(action: Action, earlier: Sequence[Action], raises: list[Action]) -> str:
    """A check to the last street's bettor says little. A check behind that player says more."""
    if not raises or raises[-1].street != action.street - 1:
        return "nobody's lead"
    leader = raises[-1].seat
    if leader == action.seat:
        return "own lead"
    checked = any(other.seat == leader and other.street == action.street for other in earlier)
    return "lead given up" if checked else "before the leader"

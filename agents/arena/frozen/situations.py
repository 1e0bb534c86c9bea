"""Each action's path among the frozen rates: its move, then its situation from general to fine."""

from bisect import bisect
from collections.abc import Sequence

from poker.engine.rules.actions import (
    BET,
    CALL,
    CHECK,
    PREFLOP,
    RAISE,
    STREET_NAMES,
    Action,
    is_aggressive,
    pot_fraction,
)

_SIZES = ("small", "medium", "large", "overbet")
_SIZE_LIMITS = (0.4, 0.7, 1.4)  # in pots
_SHOVE, _FOUR_BET = 40, 20  # in big blinds


def path_of(actions: Sequence[Action], names: Sequence[str]) -> tuple[str, ...]:
    """Of the last of these actions."""
    *earlier, action = actions
    raises = [other for other in earlier if is_aggressive(other)]
    if action.street == PREFLOP:
        blind = actions[0].current_bet
        move = CALL if action.kind == CHECK else action.kind
        move = "shove" if move == RAISE and action.to >= _SHOVE * blind else move
        return ("pre-flop", move, *_before_flop(action, earlier, raises, names, blind))
    street = STREET_NAMES[action.street]
    if raises and raises[-1].street == action.street:
        return ("facing a bet", action.kind, raises[-1].kind, street, _size(raises[-1]))
    raisers = [other.seat for other in raises if other.street == PREFLOP]
    role = "raiser" if raisers[-1:] == [action.seat] else "caller"
    move = _size(action) if action.kind == BET else CHECK
    return ("no bet", move, street, role, _lead(action, earlier, raises))


def _size(bet: Action) -> str:
    return _SIZES[bisect(_SIZE_LIMITS, pot_fraction(bet))]


def _before_flop(
    action: Action, earlier: list[Action], raises: list[Action], names: Sequence[str], blind: int
) -> tuple[str, ...]:
    if not raises:
        limped = any(other.kind == CALL for other in earlier)
        return ("unraised", "limped" if limped else "first in", names[action.seat])
    entry = "already in" if any(other.seat == action.seat for other in earlier) else "cold"
    if len(raises) > 2 or action.current_bet >= _FOUR_BET * blind:
        return ("raised", "again", "four-bet or more", entry)
    if len(raises) == 2:
        return ("raised", "again", "three-bet", entry)
    if entry == "cold":
        return ("raised", "once", names[action.seat], names[raises[0].seat])
    return ("raised", "once", "limper")


def _lead(action: Action, earlier: list[Action], raises: list[Action]) -> str:
    if not raises or raises[-1].street != action.street - 1:
        return "nobody's lead"
    if raises[-1].seat == action.seat:
        return "own lead"
    acted = [other.seat for other in earlier if other.street == action.street]
    return "lead given up" if raises[-1].seat in acted else "before the leader"

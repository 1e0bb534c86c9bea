"""From an action to chips: each size is played as the professionals typically played it."""

from collections.abc import Mapping

from agents.actions import ALL_IN, CALLS, FOLDS, SIZED, SIZES, raise_spans
from agents.seat import in_the_blinds, raises_this_street
from poker.engine.rules.actions import CALL, FOLD, RAISE, STREET_NAMES, Move, exact_kind
from poker.engine.rules.view import SeatView, pot_sized

Sizes = Mapping[str, float]  # shares of the pot, by one of `size_keys`

_LEVELS = ("first", "second", "later")


def size_keys(view: SeatView, action: int) -> list[str]:
    """The names of a sized action in this situation, from the most particular to the least."""
    size = SIZES[SIZED.index(action)]
    street = f"{size} {STREET_NAMES[view.street]}"
    level = f"{street} {_LEVELS[min(raises_this_street(view), len(_LEVELS) - 1)]}"
    return [f"{level} {'blind' if in_the_blinds(view) else 'late'}", level, street, size]


def legal_moves(view: SeatView, sizes: Sizes) -> dict[int, Move]:
    """The move for each legal action, in the order of ACTIONS."""
    call, kind = (exact_kind(each, view.to_call, view.current_bet) for each in (CALL, RAISE))
    moves = {FOLDS: Move(FOLD), CALLS: Move(call)} if view.to_call else {CALLS: Move(call)}
    for action, (low, high) in raise_spans(view).items():
        to = high
        if action != ALL_IN:
            share = next(sizes[key] for key in size_keys(view, action) if key in sizes)
            to = pot_sized(view, share)
        moves[action] = Move(kind, min(max(to, low), high))
    return moves

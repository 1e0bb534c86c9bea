"""A bet's effective size."""

from poker.engine.rules.actions import BOARD_SIZES, FOLD, Action, is_aggressive
from poker.engine.rules.view import SeatView


def matched_actions(view: SeatView) -> tuple[Action, ...]:
    """The actions, less any chips that no opponent could match: those risk nothing.

    Only calls and folds can follow such a bet, and they are read by the bet's own size.
    """
    antes = view.antes or [0] * len(view.names)
    live = {seat: stack - antes[seat] for seat, stack in enumerate(view.starting_stacks)}
    actions, totals = list(view.actions), [[0] * len(BOARD_SIZES) for _ in view.names]
    for at, action in enumerate(actions):
        totals[action.seat][action.street] = action.to
        if action.kind == FOLD:
            del live[action.seat]
        elif is_aggressive(action):
            most = max(stack for seat, stack in live.items() if seat != action.seat)
            excess = min(sum(totals[action.seat]) - most, action.to - action.current_bet)
            if excess > 0:
                actions[at] = action._replace(to=action.to - excess, paid=action.paid - excess)
    return tuple(actions)

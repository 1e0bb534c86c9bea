"""Features of the public betting: position, price, stacks, and who did what on each street."""

from math import log1p

import numpy as np
from numpy.typing import NDArray

from agents.seat import at_stake, by_betting, last_raise, price_of, rivals
from poker.engine.rules.actions import (
    CALL,
    CHECK,
    PREFLOP,
    RIVER,
    SEAT_NAMES,
    Action,
    is_aggressive,
    pot_fraction,
)
from poker.engine.rules.view import SeatView, contested_pot


def one_hot(index: int, size: int) -> list[float]:
    """All zeros for an index of -1."""
    row = [0.0] * size
    if index >= 0:
        row[index] = 1.0
    return row


@by_betting
def betting_features(view: SeatView) -> NDArray[np.float32]:
    streets: list[list[Action]] = [[] for _ in range(RIVER + 1)]
    for action in view.actions:
        streets[action.street].append(action)
    row = _position(view, streets[view.street]) + _chips(view) + _opening(view, streets[PREFLOP])
    row += _round(view, streets[view.street])
    if view.street != PREFLOP:
        row += [view.street, view.street == RIVER, *_lead(view, streets)]
        row += _round(view, streets[PREFLOP])
        for back in (1, 2):  # counted back from now, so that the turn and river share what they can
            row += _round(view, streets[view.street - back] if view.street > back else [])
    return np.array(row, np.float32)


def _seat_number(view: SeatView, seat: int) -> int:
    return SEAT_NAMES.index(view.names[seat])


def _position(view: SeatView, this_street: list[Action]) -> list[float]:
    others, acted = rivals(view), {action.seat for action in this_street}
    later = sum([seat > view.seat for seat in others])
    return [
        *one_hot(_seat_number(view, view.seat), len(SEAT_NAMES)),
        (_seat_number(view, view.seat) - 2) % len(SEAT_NAMES),  # in the pre-flop order of play
        len(others),
        later,
        later == 0,
        sum([seat not in acted for seat in others]),
        sum([view.bets[seat] < view.current_bet and view.stacks[seat] > 0 for seat in others]),
        any(view.stacks[seat] == 0 for seat in others),
        sum([_seat_number(view, seat) for seat in others]) / len(others),
    ]


def _chips(view: SeatView) -> list[float]:
    blind, pot = view.blinds[1], contested_pot(view)
    behind = max(at_stake(view) - view.to_call, 0)
    return [
        view.to_call > 0,
        price_of(view),
        log1p(pot / blind),
        log1p(view.to_call / blind),
        log1p(behind / (pot + view.to_call)),
        behind == 0,
        view.to_call / max(at_stake(view), 1),
        view.min_raise_to is None,
    ]


def _opening(view: SeatView, preflop: list[Action]) -> list[float]:
    raises = [action for action in preflop if is_aggressive(action)]
    before = preflop[: preflop.index(raises[0])] if raises else preflop
    return [
        sum([action.kind == CALL for action in before]),
        log1p(raises[0].to / view.blinds[1]) if raises else 0,
        bool(raises) and raises[0].seat == view.seat,
        (_seat_number(view, raises[0].seat) - 2) % len(SEAT_NAMES) if raises else -1,
        *one_hot(_seat_number(view, raises[-1].seat) if raises else -1, len(SEAT_NAMES)),
    ]


def _round(view: SeatView, actions: list[Action]) -> list[float]:
    """One street's betting, so far."""
    raises = [action for action in actions if is_aggressive(action)]
    mine = [action for action in actions if action.seat == view.seat]
    checked = {action.seat for action in actions if action.kind == CHECK}
    last, my_last = last_raise(raises), last_raise(mine)
    since = actions[actions.index(last) :] if last else actions
    return [
        len(raises),
        bool(actions) and not raises,
        last is not None and last.seat == view.seat,
        last is not None and last.seat < view.seat,
        last is not None and last.seat > view.seat,
        last is not None and last.seat in checked,
        log1p(pot_fraction(last)) if last else 0,
        log1p(pot_fraction(my_last)) if my_last else 0,
        view.seat in checked,
        any(action.kind == CALL for action in mine),
        sum([action.kind == CALL for action in since]),
    ]


def _lead(view: SeatView, streets: list[list[Action]]) -> list[float]:
    """Where the last player to bet on an earlier street is now."""
    lead = last_raise([action for street in streets[: view.street] for action in street])
    if lead is None:
        return [0.0] * 5
    now = [action for action in streets[view.street] if action.seat == lead.seat]
    return [
        view.street - lead.street,
        lead.seat == view.seat,
        lead.seat != view.seat and not now and not view.folded[lead.seat],
        lead.seat != view.seat and any(action.kind == CHECK for action in now),
        lead.seat != view.seat and any(is_aggressive(action) for action in now),
    ]

"""Plain facts about a seat's view, shared by the features, the sizing and the rule bots."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from poker.engine.rules.actions import SEAT_NAMES, Action, is_aggressive
from poker.engine.rules.view import SeatView, contested_pot

T = TypeVar("T")

_LINES = 20_000


def by_betting(function: Callable[[SeatView], T]) -> Callable[[SeatView], T]:
    """Remember the answers of a function that looks at no card. The same betting often recurs."""
    answers: dict[object, T] = {}

    @wraps(function)
    def recall(view: SeatView) -> T:
        line = (view.seat, view.blinds, view.stacks, view.committed, view.actions)
        if (answer := answers.get(line)) is None:
            if len(answers) >= _LINES:
                answers.clear()
            answer = answers[line] = function(view)
        return answer

    return recall


def rivals(view: SeatView) -> list[int]:
    """The other seats that have not folded."""
    return [seat for seat, folded in enumerate(view.folded) if not folded and seat != view.seat]


def rivals_reach(view: SeatView) -> int:
    """The most that any rival could have in on this street."""
    return max([view.bets[seat] + view.stacks[seat] for seat in rivals(view)])


def at_stake(view: SeatView) -> int:
    """The effective stack: the chips behind that a rival could match."""
    return min(view.stacks[view.seat], rivals_reach(view) - view.bets[view.seat])


def costs_the_stack(view: SeatView) -> bool:
    """Whether a call is so much of the effective stack that the rest is sure to follow."""
    return 3 * view.to_call >= at_stake(view)


def pots_behind(view: SeatView, to: int) -> float:
    """What is left to play for once the seat has this much in and one rival has matched it."""
    added = to - view.bets[view.seat]
    pot = contested_pot(view) + added + max(to - view.current_bet, 0)
    return max(at_stake(view) - added, 0) / pot


def price_of(view: SeatView) -> float:
    """The equity at which a call breaks even; 0 when checking is free."""
    return view.to_call / (contested_pot(view) + view.to_call)


def in_position(view: SeatView) -> bool:
    """Whether the seat acts last after the flop."""
    return all(view.folded[view.seat + 1 :])


def in_the_blinds(view: SeatView) -> bool:
    return view.names[view.seat] in SEAT_NAMES[:2]


def raises_this_street(view: SeatView) -> int:
    """Bets and raises; the blinds are neither."""
    return sum([is_aggressive(action) for action in view.actions if action.street == view.street])


def last_raise(actions: Sequence[Action]) -> Action | None:
    return next((action for action in reversed(actions) if is_aggressive(action)), None)


def bet_faced(view: SeatView) -> Action | None:
    """The bet or raise to be called. A blind is neither."""
    return last_raise(view.actions) if view.to_call else None


def opened(view: SeatView) -> bool:
    """Whether the seat made the hand's first raise."""
    return next((each.seat for each in view.actions if is_aggressive(each)), None) == view.seat


def last_lead(view: SeatView) -> Action | None:
    """The last bet or raise of the street before this one."""
    return last_raise([action for action in view.actions if action.street == view.street - 1])


def main_rival(view: SeatView) -> int:
    """The last rival to bet or raise, or else the one with most chips in, or the latest seat."""
    others = rivals(view)
    raised = last_raise([action for action in view.actions if action.seat in others])
    return raised.seat if raised else max(others, key=lambda seat: (view.committed[seat], seat))

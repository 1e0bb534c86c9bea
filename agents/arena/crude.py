"""The four crude strategies that a new player tries first. None looks at its cards."""

from math import inf

from agents.arena.dealing import Shares, Strategy, give_up, only, raise_by
from poker.engine.rules.actions import CALL, Move
from poker.engine.rules.view import SeatView

RANDOM_SIZES = (0, 0.2, 0.5, 0.75, 1, 2, 3, 6, inf)  # shares of the pot, from the least to all in


def always_call(view: SeatView) -> Shares:
    return only(Move(CALL))


def always_shove(view: SeatView) -> Shares:
    return only(raise_by(view, inf))


def always_pot(view: SeatView) -> Shares:
    return only(raise_by(view, 1))


def at_random(view: SeatView) -> Shares:
    """Fold, call or raise, a third each. It checks rather than fold for nothing."""
    raises = [(raise_by(view, size), 1 / 3 / len(RANDOM_SIZES)) for size in RANDOM_SIZES]
    return [(give_up(view), 1 / 3), (Move(CALL), 1 / 3), *raises]


STRATEGIES: dict[str, Strategy] = {
    "always-call": always_call,
    "always-shove": always_shove,
    "always-pot": always_pot,
    "random": at_random,
}

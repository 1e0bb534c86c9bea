"""The agent's seven actions: which one a move belongs to, and which of them a seat may take."""

from bisect import bisect
from functools import lru_cache
from math import ceil

from agents.seat import rivals_reach
from poker.engine.rules.actions import FOLD, Action, Move, is_aggressive
from poker.engine.rules.view import SeatView

SIZES = ("small", "medium", "large", "overbet")
SIZE_LIMITS = (0.4, 0.7, 1.4)  # in shares of the pot: each size runs up to its limit

ACTIONS = ("fold", "check or call", *SIZES, "all in")
FOLDS, CALLS, SMALL, MEDIUM, LARGE, OVERBET, ALL_IN = range(len(ACTIONS))
SIZED = (SMALL, MEDIUM, LARGE, OVERBET)

Span = tuple[int, int]  # the least and the most that a seat may raise to, both included


def action_of(view: SeatView, move: Move) -> int:
    """Which of the seven a legal move belongs to."""
    if not move.to:
        return FOLDS if move.kind == FOLD else CALLS
    size = (move.to - view.current_bet) / (view.pot + view.to_call)
    return ALL_IN if move.to == view.max_raise_to else SMALL + bisect(SIZE_LIMITS, size)


def move_made(action: Action) -> Move:
    return Move(action.kind, action.to if is_aggressive(action) else 0)


def raise_spans(view: SeatView) -> dict[int, Span]:
    """The legal amounts of each size, and of all in. A size that has none is left out."""
    if view.min_raise_to is None or view.max_raise_to is None:
        return {}
    # A raise that covers every rival is all in by another name.
    most = min(view.max_raise_to, rivals_reach(view)) - 1
    starts = [view.current_bet + chips for chips in _size_starts(view.pot + view.to_call)]
    spans = {}
    for action, start, end in zip(SIZED, starts, [*starts[1:], most + 1], strict=True):
        low, high = max(start, view.min_raise_to), min(end - 1, most)
        if low <= high:
            spans[action] = (low, high)
    return spans | {ALL_IN: (view.max_raise_to, view.max_raise_to)}


def legal_actions(view: SeatView) -> list[bool]:
    """By action. Folding when checking is free does not count as legal."""
    spans = raise_spans(view)
    return [view.to_call > 0, True, *[action in spans for action in (*SIZED, ALL_IN)]]


@lru_cache(maxsize=1024)
def _size_starts(pot: int) -> tuple[int, ...]:
    """The fewest chips over the current bet that make each size, dividing as `action_of` does."""
    starts = [ceil(limit * pot) - 1 for limit in SIZE_LIMITS]
    return (0, *[at + (at / pot < limit) for at, limit in zip(starts, SIZE_LIMITS, strict=True)])

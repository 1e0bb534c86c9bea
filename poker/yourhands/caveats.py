"""Where a hand is unlike the ones that the ranges were measured on."""

from collections.abc import Iterator

from poker.engine.rules.actions import SEAT_NAMES
from poker.engine.rules.hand import Hand
from poker.stakes import BIG_BLIND, FULL_STACK

_MEASURED_DEPTH = FULL_STACK / BIG_BLIND
_SHORT, _DEEP = 0.4 * _MEASURED_DEPTH, 2 * _MEASURED_DEPTH


def differences(hand: Hand, seat: int) -> Iterator[str]:
    """Each as the end of “this one has”."""
    if hand.players == 2 or hand.players > len(SEAT_NAMES):
        yield f"{hand.players} seats"
    if (depth := _depth(hand, seat)) < _SHORT or depth > _DEEP:
        yield f"{'short' if depth < _SHORT else 'deep'} stacks ({depth:,.0f} big blinds)"
    if any(hand.antes):
        yield "antes or dead blinds"
    if sum(map(bool, hand.posted)) > 2 or max(hand.posted) > hand.blinds[1]:
        yield "a straddle or an extra blind"
    if hand.donated:
        yield "money added by the house"


def _depth(hand: Hand, seat: int) -> float:
    """The effective stack against those who put chips in by choice, or else against everyone."""
    others = set(range(hand.players)) - {seat}
    involved = others & {action.seat for action in hand.actions if action.paid}
    deepest = max(hand.starting_stacks[other] for other in involved or others)
    return min(hand.starting_stacks[seat], deepest) / hand.blinds[1]

"""Who sits where, and with how many chips.

A *chair* keeps its player: 0 is yours, and 1 to 5 run clockwise. A *seat* is counted from the
button, as in the engine, so it changes every hand.
"""

from collections.abc import Sequence

from poker.display.onlooker import YOU
from poker.stakes import BIG_BLIND, FULL_STACK, PLAYERS

FIRST_SEAT = PLAYERS - 1  # you start on the button
SHORTEST_STACK = 20 * BIG_BLIND  # a shorter one is topped up unasked

_CHAIRS = (YOU, *(f"Matiz AI {chair}" for chair in range(1, PLAYERS)))


def next_seat(yours: int) -> int:
    """The button moves one chair clockwise a hand."""
    return (yours - 1) % PLAYERS


def names_by_seat(yours: int) -> tuple[str, ...]:
    return tuple(_CHAIRS[(seat - yours) % PLAYERS] for seat in range(PLAYERS))


def carried_over(finishing: Sequence[int], yours: int, top_up: bool) -> list[int]:
    """The next hand's stacks by its seats, from this hand's. `top_up` is for your seat."""
    stacks = [FULL_STACK if chips < SHORTEST_STACK else chips for chips in finishing]
    if top_up:
        stacks[yours] = max(stacks[yours], FULL_STACK)
    return stacks[1:] + stacks[:1]

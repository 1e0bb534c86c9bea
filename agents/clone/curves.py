"""Soft thresholds. A label that changes gradually is one that a small network can learn."""

from math import tanh

SMALL_BET = (0.4, 0.15)  # in shares of the pot: where a bet starts to be small, and wholly is


def ramp(value: float, start: float, end: float) -> float:
    """From 0 at `start` to 1 at `end`, which may be the lower of the two."""
    return min(max((value - start) / (end - start), 0), 1)


def chance(lead: float, doubt: float) -> float:
    """A half with no lead, and 88% with a lead of `doubt`."""
    return (1 + tanh(lead / doubt)) / 2

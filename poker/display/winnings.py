"""Results over many hands, as they fell and adjusted for all-in luck, in big blinds."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from poker.display.graph import Graph, graph_of
from poker.measured.bands import Z_95

GRAPH_POINTS = 200

_FULL_STACK = 100  # big blinds


class Run(NamedTuple):
    """Sums over some consecutive hands, which make one point of the graph."""

    hands: int
    won: float
    won_squared: float
    adjusted: float
    adjusted_squared: float


class WinRate(NamedTuple):
    """The total, and the rate for 100 hands with half its 95% interval."""

    total: float
    rate: float
    margin: float

    @property
    def is_telling(self) -> bool:
        return abs(self.rate) > self.margin


class Winnings(NamedTuple):
    hands: int
    won: WinRate
    adjusted: WinRate
    luck: float  # won beyond the player's equity in all-in pots
    graph: Graph


def winnings_of(runs: Sequence[Run], big_blind: float) -> Winnings:
    hands, won, won_squared, fair, fair_squared = zip(*runs, strict=True)

    def running(chips: Sequence[float]) -> list[float]:
        return [0.0, *(total / big_blind for total in accumulate(chips))]

    return Winnings(
        hands=sum(hands),
        won=win_rate(sum(hands), sum(won), sum(won_squared), big_blind),
        adjusted=win_rate(sum(hands), sum(fair), sum(fair_squared), big_blind),
        luck=(sum(won) - sum(fair)) / big_blind,
        graph=graph_of([0, *accumulate(hands)], running(won), running(fair)),
    )


def win_rate(hands: int, chips: float, chips_squared: float, big_blind: float) -> WinRate:
    """From the sum of the results and the sum of their squares.

    A short run has often met no big pot, and its spread alone would make the margin far too
    small. So the spread counts one more hand, in which a whole stack changed sides.
    """
    variance = (chips_squared - chips * chips / hands + (_FULL_STACK * big_blind) ** 2) / hands
    per_hundred = 100 / big_blind
    margin = Z_95 * sqrt(variance / hands) * per_hundred
    return WinRate(chips / big_blind, chips / hands * per_hundred, margin)

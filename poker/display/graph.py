"""The results graph, in percent of its box, so that the drawing can take any width."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

_MOST_STEPS = 4


class Tick(NamedTuple):
    value: float
    height: str  # an SVG length, from the top


class Graph(NamedTuple):
    won: str  # these two are the points of an SVG polyline
    adjusted: str
    ticks: tuple[Tick, ...]


def graph_of(hands: Sequence[int], won: Sequence[float], adjusted: Sequence[float]) -> Graph:
    """Two running totals, each starting from 0, against the hands played."""
    low, high = min(*won, *adjusted), max(*won, *adjusted, 1)
    step = _round_step((high - low) / _MOST_STEPS)
    levels = range(floor(low / step), ceil(high / step) + 1)
    top, span = levels[-1] * step, (len(levels) - 1) * step

    def height(value: float) -> float:
        return (top - value) / span * 100

    def points(values: Sequence[float]) -> str:
        pairs = zip(hands, values, strict=True)
        return " ".join(f"{at / hands[-1] * 100:.2f},{height(value):.2f}" for at, value in pairs)

    ticks = tuple(Tick(level * step, f"{height(level * step):.2f}%") for level in levels)
    return Graph(points(won), points(adjusted), ticks)


def _round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least this."""
    power = 10.0 ** floor(log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)

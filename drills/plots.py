"""Lay out a small line chart. Places are fractions of its width and height, from the top left."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float
    value: float


class Plot(NamedTuple):
    top: int  # the axis runs from 0 to this
    points: list[Point]


def plot(values: Sequence[float], step: int) -> Plot:
    """Values in order, evenly spaced, on an axis that ends at a multiple of `step`."""
    top = max(ceil(max(values, default=0) / step), 1) * step
    gaps = len(values) - 1
    return Plot(
        top,
        [
            Point(i / gaps if gaps else 0.5, 1 - value / top, value)
            for i, value in enumerate(values)
        ],
    )

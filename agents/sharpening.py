"""From what the professionals might do to what Matiz AI does.

The network hedges: part of its spread is their mixing, and part is its own doubt. Sampling the
doubt would play moves that nobody makes, so play leans to the likelier choices and drops the rest.
"""

import numpy as np

from agents.actions import SMALL
from agents.network import Array

NEGLIGIBLE = 0.3  # beside the likeliest choice
LEAN = 1.5  # the power to which each choice's probability is raised


def sharpened(chances: Array) -> Array:
    """Odds by action. Whether to raise is settled first, so that sizes do not split its vote."""
    choices = trimmed(np.append(chances[:SMALL], chances[SMALL:].sum())) ** LEAN
    sizes = trimmed(chances[SMALL:])
    return np.append(choices[:SMALL], choices[SMALL] * sizes / (sizes.sum() or 1))


def trimmed(chances: Array, negligible: float = NEGLIGIBLE) -> Array:
    """Without those that are negligible beside the likeliest."""
    return np.where(chances >= negligible * chances.max(), chances, 0)

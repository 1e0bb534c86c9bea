"""From what the professionals might do to what Matiz AI does.

The network hedges: part of its spread is their mixing, and part is its own doubt. Sampling the
doubt would play moves that nobody makes, so with chips to call, play leans to the likelier choices
and drops the rest. When checking is free it keeps nearly all of the mix: without the occasional
bluff and the occasional strong check, every check would be an invitation to bet.
"""

import numpy as np

from agents.actions import SMALL
from agents.network import Array

# Beside the likeliest choice.
_NEGLIGIBLE = 0.3
_NEGLIGIBLE_WHEN_FREE = 0.1
_NEGLIGIBLE_SIZE = 0.75

_EXPONENT = 1.5  # the power to which each choice's probability is raised


def sharpened(chances: Array, free: bool) -> Array:
    """Odds by action. Whether to raise is settled first, so that sizes do not split its vote."""
    choices = np.append(chances[:SMALL], chances[SMALL:].sum())
    if free:
        choices = _trimmed(choices, _NEGLIGIBLE_WHEN_FREE)
    else:
        choices = _trimmed(choices, _NEGLIGIBLE) ** _EXPONENT
    sizes = _trimmed(chances[SMALL:], _NEGLIGIBLE_SIZE)
    return np.append(choices[:SMALL], choices[SMALL] * sizes / (sizes.sum() or 1))


def _trimmed(chances: Array, negligible: float) -> Array:
    return np.where(chances >= negligible * chances.max(), chances, 0)

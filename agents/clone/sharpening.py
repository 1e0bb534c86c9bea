"""From what the professionals might do to what Matiz AI does.

The network hedges: part of its spread is their mixing, and part is its own doubt. Sampling the
doubt would play moves that nobody makes, so with chips to call, play leans to the likelier choices
and drops the rest. When checking is free it keeps nearly all of the mix: without the occasional
bluff and the occasional strong check, every check would be an invitation to bet.
"""

from agents.actions import SMALL

# Beside the likeliest choice.
_NEGLIGIBLE = 0.3
_NEGLIGIBLE_WHEN_FREE = 0.1
_NEGLIGIBLE_SIZE = 0.75

_EXPONENT = 1.5  # the power to which each choice's probability is raised


def sharpened(chances: list[float], free: bool) -> list[float]:
    """By action. Whether to raise is settled first, so that sizes do not split its vote."""
    choices = [*chances[:SMALL], sum(chances[SMALL:])]
    if free:
        choices = _trimmed(choices, _NEGLIGIBLE_WHEN_FREE)
    else:
        choices = _scaled([chance**_EXPONENT for chance in _trimmed(choices, _NEGLIGIBLE)])
    return choices[:SMALL] + [choices[SMALL] * share for share in likely_sizes(chances)]


def likely_sizes(chances: list[float]) -> list[float]:
    """The share of each size, and of all in, among the bets or raises. All 0 if none is legal."""
    return _trimmed(chances[SMALL:], _NEGLIGIBLE_SIZE)


def _trimmed(chances: list[float], negligible: float) -> list[float]:
    least = negligible * max(chances)
    return _scaled([chance if chance >= least else 0 for chance in chances])


def _scaled(odds: list[float]) -> list[float]:
    total = sum(odds) or 1
    return [each / total for each in odds]

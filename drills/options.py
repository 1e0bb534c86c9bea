"""What there is to choose from, and how far apart the choices must be."""

from collections.abc import Iterable, Sequence
from random import Random

from drills.spots import MARGIN, Spot

CALL_OR_FOLD = ("Fold", "Call")

_LEADS = ((0.06, 0.30), (0.04, 0.14), (MARGIN, 0.08))  # by level


def suits_level(lead: float, level: int) -> bool:
    """Whether a call or fold that is right by this much equity is as close as the level asks."""
    least, most = _LEADS[level - 1]
    return least <= lead <= most


def number_options(
    rng: Random,
    exact: float,
    mistakes: Iterable[str],
    margin: float,
    odds_of_place: Sequence[float],
    most: int,
) -> tuple[str, ...]:
    """Whole numbers from 0 to `most`, ascending, one for each of `odds_of_place`.

    An estimate within `margin` of `exact` is nearest to the right one. A small answer has no room
    for many options below it, so the odds lean towards the later places to even that out.
    """
    right, others = round(exact), len(odds_of_place) - 1
    likely = [int(mistake) for mistake in mistakes]
    rng.shuffle(likely)
    far_enough = [n for n in range(most + 1) if abs((n + right) / 2 - exact) >= margin]
    gap = max(round(2 * margin), 1)
    below = [n for n in reversed(far_enough) if n < right]
    above = [n for n in far_enough if n > right]
    places = [
        place
        for place in range(others + 1)
        if place <= len(below[::gap]) and others - place <= len(above[::gap])
    ]
    [place] = rng.choices(places, [odds_of_place[place] for place in places])
    wrong = _pick(rng, below, place, likely, gap) + _pick(rng, above, others - place, likely, gap)
    return tuple(str(number) for number in sorted([right, *wrong]))


def _pick(rng: Random, side: list[int], count: int, likely: list[int], gap: int) -> list[int]:
    """`count` of `side`, which runs outwards, `gap` apart: mistakes first, then near misses."""
    near_misses = rng.sample(side[: count * gap + 2], len(side[: count * gap + 2]))
    picked: list[int] = []
    for number in [*likely, *near_misses]:
        if number in side and all(abs(number - other) >= gap for other in picked):
            picked.append(number)
    return picked[:count] if len(picked) >= count else side[::gap][:count]


def nearest_option(spot: Spot, exact: float) -> str:
    return min(spot.options, key=lambda option: abs(int(option) - exact))

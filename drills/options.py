"""What there is to choose from, and how far apart the choices must be."""

from collections.abc import Iterable, Iterator
from random import Random

from drills.spots import MARGIN, Spot
from poker import engine
from poker.engine import Cards, PotOdds, Range

CALL_OR_FOLD = ("Fold", "Call")

_LEAN = 1.4  # small answers are the commonest and must come first, so the others lean to last
_LEADS = ((0.06, 0.30), (0.04, 0.14), (MARGIN, 0.08))  # by level


def suits_level(side: int, odds: PotOdds, shares: Iterable[float], level: int) -> bool:
    """Whether every share says call (`side` 1) or fold (-1), as narrowly as the level asks."""
    least, most = _LEADS[level - 1]
    leads = []
    for share in shares:
        leads.append(side * (share - odds.break_even))
        if leads[-1] < least:
            return False
    return min(leads) <= most


def shares_weighed(hero: Cards, villain: Range, board: Cards, all_in: bool) -> Iterator[float]:
    """The figures that the verdict sets against the price, the quicker to count first."""
    question = (Range.of_hand(hero), [villain], board)
    if len(board) == 3 and not all_in:
        yield engine.next_card_share(*question).equity
    yield engine.equity(*question).equity


def number_options(
    rng: Random, exact: float, mistakes: Iterable[str], margin: float, usual: range, count: int
) -> tuple[str, ...]:
    """`count` whole numbers, ascending. An estimate within `margin` of `exact` picks the right one.

    Wrong options lie in `usual`, as the right one must, so that none is ruled out by size alone.
    """
    right, others, gap = round(exact), count - 1, round(2 * margin)
    likely = [int(mistake) for mistake in mistakes]
    rng.shuffle(likely)
    far_enough = [n for n in usual if abs((n + right) / 2 - exact) >= margin]
    below = [n for n in reversed(far_enough) if n < right]
    above = [n for n in far_enough if n > right]
    room_below, room_above = (min(len(side[::gap]), others) for side in (below, above))
    places = range(others - room_above, room_below + 1)
    [place] = rng.choices(places, [_LEAN**place for place in places])
    wrong = _pick(rng, below, place, likely, gap) + _pick(rng, above, others - place, likely, gap)
    return tuple(str(number) for number in sorted([right, *wrong]))


def _pick(rng: Random, side: list[int], count: int, likely: list[int], gap: int) -> list[int]:
    """`count` of `side`, which runs outwards, `gap` apart: mistakes first, then near misses."""
    # Only the nearest: a wide berth round the right answer would let one favourite number find it.
    near_misses = side[: (count - 1) * gap + 3]
    rng.shuffle(near_misses)
    picked: list[int] = []
    for number in [*likely, *near_misses]:
        if number in side and all(abs(number - other) >= gap for other in picked):
            picked.append(number)
    return picked[:count] if len(picked) >= count else side[::gap][:count]


def nearest_option(spot: Spot, exact: float) -> str:
    return min(spot.options, key=lambda option: abs(int(option) - exact))

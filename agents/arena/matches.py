"""One player against five of another. Each deal is played six times, once from every seat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import ceil, sqrt
from multiprocessing import get_context
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tqdm import tqdm

from agents.arena.dealing import Strategy, new_deal, new_draws, winnings
from agents.arena.strategies import strategy
from poker.stakes import PLAYERS

_DEALS_A_TASK = 100


class MatchResult(NamedTuple):
    hands: int
    bb_per_100: float
    standard_error: float

    def __str__(self) -> str:
        rate = f"{self.bb_per_100:+.1f} ± {self.standard_error:.1f}"
        return f"{rate} bb/100 over {self.hands:,} hands"


def result_of(by_deal: Sequence[float]) -> MatchResult:
    """From each deal's mean over the seats: hands that share a deal are not independent."""
    error = stdev(by_deal) / sqrt(len(by_deal))
    return MatchResult(
        PLAYERS * len(by_deal), round(100 * fmean(by_deal), 2), round(100 * error, 2)
    )


def play_deal(hero: Strategy, rival: Strategy, random: Random) -> float:
    """The hero's mean winnings over the six seats of a new deal, in big blinds.

    The hero has draws of its own. If it shared its rivals', a player would be level with itself
    by construction, and that match would check nothing.
    """
    shared, draws, total = new_deal(random), new_draws(random), 0.0
    for seat in range(PLAYERS):
        deal = shared.with_draws(seat, draws)
        total += winnings(deal.play_out(deal.start(), seat, hero, rival), seat)
    return total / PLAYERS


def workers(count: int | None = None) -> Executor:
    """By default, a process for each core."""
    return ProcessPoolExecutor(count, get_context("spawn"))


def in_tasks(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def over_deals(
    pool: Executor, play: Callable[[range], list[float]], hands: int, title: str
) -> MatchResult:
    """Share out the numbers of enough deals. A deal's luck must depend on its number alone."""
    numbers = range(max(ceil(hands / PLAYERS), 2))
    tasks = in_tasks(numbers, _DEALS_A_TASK)
    return result_of(list(_with_progress(pool.map(play, tasks), len(numbers), title)))


def play_match(pool: Executor, hero: str, rival: str, hands: int, seed: int) -> MatchResult:
    play = partial(_play_deals, hero, rival, seed)
    return over_deals(pool, play, hands, f"{hero} against {rival}")


def _play_deals(hero: str, rival: str, seed: int, numbers: range) -> list[float]:
    return [
        play_deal(strategy(hero), strategy(rival), Random(f"arena {seed} {n}")) for n in numbers
    ]


def _with_progress(batches: Iterable[list[float]], deals: int, title: str) -> Iterator[float]:
    with tqdm(total=PLAYERS * deals, desc=title, unit="hand", leave=False) as progress:
        for batch in batches:
            progress.update(PLAYERS * len(batch))
            yield from batch

"""Deep CFR for any game that `traversal` can walk.

Each iteration traverses with the strategy that the advantage networks give, and then fits them
afresh to all the regrets kept so far. At the end, other networks are fitted to the strategies
kept, which gives the average strategy. Iteration t counts t times (Linear CFR). The seats share
their networks, as the seat is among the inputs.
"""

from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

import numpy as np
from tqdm import trange

from agents.arena.matches import in_tasks
from agents.deepcfr.traversal import Game, traverse
from agents.fitting import (
    Examples,
    Fit,
    Loss,
    cross_entropy,
    examples_of,
    fit_network,
    squared_error,
    untrained,
)
from agents.network import Network, Rows

_TRAVERSALS_A_TASK = 60
_ROWS_FOR_BINS = 10_000


@dataclass(frozen=True)
class Schedule:
    seed: int
    iterations: int
    traversals: int  # an iteration, over all the seats
    memory: int  # rows in each reservoir
    fit: Fit
    advantage_steps: int  # of gradient descent, for each network at each iteration
    strategy_steps: int


class Reservoir:
    """An even sample of all the rows ever added, each with the iteration that it came from."""

    def __init__(self, capacity: int, random: np.random.Generator) -> None:
        self._capacity, self._random, self._seen = capacity, random, 0
        self._columns: list[np.ndarray] = []

    def add(self, examples: Examples, iteration: int) -> None:
        new = [*examples, np.full(len(examples.legal), iteration, float)]
        if not self._columns:
            self._columns = [np.zeros((self._capacity, *c.shape[1:]), c.dtype) for c in new]
        numbers = self._seen + np.arange(len(examples.legal))
        places = np.where(numbers < self._capacity, numbers, self._random.integers(numbers + 1))
        kept = places < self._capacity
        for column, values in zip(self._columns, new, strict=True):
            column[places[kept]] = values[kept]
        self._seen += len(numbers)

    def sample(self, count: int) -> Examples:
        """Drawn in proportion to their iterations, which spares the loss a weight."""
        *columns, iterations = self._columns
        rows = self._random.choice(self._capacity, count, p=iterations / iterations.sum())
        return Examples._make(column[rows] for column in columns)


class Solver:
    def __init__(self, game: Game, schedule: Schedule) -> None:
        self._game, self._schedule = game, schedule
        self._random = np.random.default_rng(schedule.seed)
        reservoir = partial(Reservoir, schedule.memory, self._random)
        self._regrets = defaultdict[str, Reservoir](reservoir)
        self._strategies = defaultdict[str, Reservoir](reservoir)
        self._firsts: dict[str, Examples] = {}  # these fix the bins, and so each network's shape

    def iterate(self, pool: Executor) -> Iterator[int]:
        """Yields each iteration's number as it ends."""
        schedule, advantages = self._schedule, dict[str, Network]()
        for iteration in trange(1, schedule.iterations + 1, desc="Deep CFR", leave=False):
            numbers = range((iteration - 1) * schedule.traversals, iteration * schedule.traversals)
            walk = partial(traverse, self._game, advantages, schedule.seed)
            for regrets, strategies in pool.map(walk, in_tasks(numbers, _TRAVERSALS_A_TASK)):
                _keep(regrets, self._regrets, iteration)
                _keep(strategies, self._strategies, iteration)
            advantages = self._fit(self._regrets, schedule.advantage_steps, squared_error)
            yield iteration

    def average_strategy(self) -> dict[str, Network]:
        """By stage."""
        return self._fit(self._strategies, self._schedule.strategy_steps, cross_entropy)

    def _fit(self, memories: dict[str, Reservoir], steps: int, loss: Loss) -> dict[str, Network]:
        fit, networks = self._schedule.fit, {}
        for stage, memory in memories.items():
            if stage not in self._firsts:
                self._firsts[stage] = memory.sample(_ROWS_FOR_BINS)
            start = untrained(self._firsts[stage], fit, self._random)
            examples = memory.sample(steps * fit.batch)
            networks[stage] = fit_network(examples, fit, self._random, stage, loss, start)
        return networks


def _keep(rows: Rows, memories: dict[str, Reservoir], iteration: int) -> None:
    for stage, found in rows.items():
        memories[stage].add(examples_of(found), iteration)

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from agents.deepcfr.holdem import holdem
from agents.deepcfr.solver import Reservoir, Solver
from agents.deepcfr.traversal import regret_matching, traverse
from agents.fitting import Examples
from agents.loading import load
from benchmarks.leduc import SCHEDULE, average_strategy
from benchmarks.leduc_game import LEDUC, exploitability

UNIFORM = 2.373611  # OpenSpiel's exploitability of playing Leduc poker at random


def test_the_best_response_gives_the_known_figure():
    assert exploitability(lambda turn: turn.legal / turn.legal.sum()) == pytest.approx(UNIFORM)


def test_exploitability_falls_on_leduc_poker(pool):
    solver = Solver(LEDUC, replace(SCHEDULE, iterations=24, advantage_steps=200))
    early, late = [
        exploitability(average_strategy(solver)) for n in solver.iterate(pool) if n in (4, 24)
    ]
    assert late < early / 1.5
    assert late < UNIFORM / 3


@pytest.mark.parametrize(
    ("advantages", "strategy"),
    [([9, 1, 3, -2], [0, 0.25, 0.75, 0]), ([9, -3, -1, -2], [0, 0, 1, 0])],
)
def test_regret_matching_ignores_an_illegal_action(advantages, strategy):
    legal = np.array([False, True, True, True])
    assert regret_matching(np.array(advantages, "f4"), legal).tolist() == strategy


def test_the_reservoir_keeps_an_even_sample_and_draws_by_iteration():
    memory = Reservoir(3000, np.random.default_rng(1))
    for iteration in (1, 2, 3):
        memory.add(Examples(*[np.full((6000, 1), iteration)] * 3), iteration)
    drawn = np.bincount(memory.sample(20_000).features[:, 0]) / 20_000
    assert drawn == pytest.approx([0, 1 / 6, 2 / 6, 3 / 6], abs=0.03)


def test_holdem_payoffs_sum_to_nothing():
    game, random = holdem(load("deepcfr").weights.sizes), Random(2)
    for _ in range(40):
        node = game.start(random)
        while turn := next(filter(None, map(node.turn, range(game.players))), None):
            node = node.after(random.choices(range(7), turn.legal * [9, 9, 1, 1, 1, 1, 1])[0])
        payoffs = [node.payoff(seat) for seat in range(game.players)]
        assert any(payoffs)
        assert sum(payoffs) == pytest.approx(0, abs=1e-9)


def test_regrets_average_to_nothing_under_the_strategy_that_was_played():
    regrets, strategies = traverse(holdem(load("deepcfr").weights.sizes), {}, 1, range(24))
    rows = [targets for stage in regrets.values() for _, _, targets in stage]
    assert len(rows) > 20
    assert np.abs(rows).max() > 0.1
    assert np.sum(rows, 1) == pytest.approx(0, abs=1e-4)
    assert all(mix[legal].min() == mix.max() for _, legal, mix in strategies["before"])

"""Our Deep CFR beside OpenSpiel's, on Leduc poker with the same budget.

uv run --with open-spiel --with flax --with chex python -m benchmarks.leduc [--seed N]
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import import_module
from typing import Any

import numpy as np

from agents.deepcfr.solver import Schedule, Solver
from agents.fitting import Fit
from benchmarks.leduc_game import LEDUC, STAGE, Chances, LeducNode, exploitability

SCHEDULE = Schedule(
    seed=1,
    iterations=32,
    traversals=300,
    memory=200_000,
    fit=Fit((64, 64), bins=1, epochs=1, learning_rate=0.005, weight_decay=0),
    advantage_steps=400,
    strategy_steps=1500,
)
CHECKPOINTS = (2, 8, 32)


def average_strategy(solver: Solver) -> Chances:
    network = solver.average_strategy()[STAGE]
    return lambda turn: network.probabilities(turn.features, turn.legal)


def ours(schedule: Schedule) -> Iterator[Chances]:
    solver = Solver(LEDUC, schedule)
    with ThreadPoolExecutor(1) as pool:
        yield from (average_strategy(solver) for n in solver.iterate(pool) if n in CHECKPOINTS)


def theirs(game: Any, schedule: Schedule) -> Iterator[Any]:
    """It has a network for each seat, so each gets half of the traversals and of the steps."""
    np.random.seed(schedule.seed)  # OpenSpiel deals from numpy's global generator
    solver = import_module("open_spiel.python.jax.deep_cfr").DeepCFRSolver(
        game,
        policy_network_layers=schedule.fit.hidden,
        advantage_network_layers=schedule.fit.hidden,
        num_traversals=schedule.traversals // 2,
        learning_rate=schedule.fit.learning_rate,
        batch_size_advantage=schedule.fit.batch,
        batch_size_strategy=schedule.fit.batch,
        memory_capacity=schedule.memory,
        policy_network_train_steps=schedule.strategy_steps,
        advantage_network_train_steps=schedule.advantage_steps // 2,
        seed=schedule.seed,
    )
    for more in np.diff(CHECKPOINTS, prepend=0).tolist():
        solver._num_iterations = more
        solver._reinitialize_policy_network()
        solver._cached_policy.clear()
        solver.solve()
        yield solver.action_probabilities


def in_their_terms(chances: Chances) -> Any:
    def probabilities(state: Any) -> dict[int, float]:
        steps = [(step.player, step.action) for step in state.full_history()]
        node = LeducNode(tuple([card // 2 for player, card in steps if player < 0]))
        for action in [action for player, action in steps if player >= 0]:
            node = node.after(action)
        turn = node.turn()
        assert turn is not None
        return {action: float(chances(turn)[action]) for action in state.legal_actions()}

    return probabilities


def judged(game: Any, probabilities: Any) -> float:
    """By OpenSpiel's own best response."""
    table = import_module("open_spiel.python.policy").tabular_policy_from_callable(
        game, probabilities
    )
    judge = import_module("open_spiel.python.algorithms.exploitability")
    return float(judge.exploitability(game, table))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    schedule = replace(SCHEDULE, seed=parser.parse_args().seed)
    game = import_module("pyspiel").load_game("leduc_poker")
    print("Exploitability, in antes a hand\nIterations    Ours  Ours, by their judge  OpenSpiel's")
    for done, mine, other in zip(CHECKPOINTS, ours(schedule), theirs(game, schedule), strict=True):
        figures = exploitability(mine), judged(game, in_their_terms(mine)), judged(game, other)
        print("{:10}{:8.3f}{:22.3f}{:13.3f}".format(done, *figures), flush=True)


if __name__ == "__main__":
    main()

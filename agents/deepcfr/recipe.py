"""The recipe of the shipped weights, and the steps that follow it."""

from concurrent.futures import Executor

from agents.clone import CLONE
from agents.deepcfr.holdem import holdem
from agents.deepcfr.solver import Schedule, Solver
from agents.fitting import Fit
from agents.loading import load
from agents.network import Weights

METHOD = (
    "Deep CFR by six-handed self-play, with external sampling and networks that the seats share. "
    "It takes nothing from the recorded hands but the size of each bet."
)

RECIPE = Schedule(
    seed=1,
    iterations=32,
    traversals=900,
    memory=1_500_000,
    fit=Fit((64, 64), bins=4, epochs=1, learning_rate=0.004, weight_decay=0.1, batch=512),
    advantage_steps=600,
    strategy_steps=4000,
)


def train(recipe: Schedule, pool: Executor) -> Weights:
    sizes = load(CLONE).weights.sizes
    solver = Solver(holdem(sizes), recipe)
    list(solver.iterate(pool))
    return Weights(solver.average_strategy(), sizes)

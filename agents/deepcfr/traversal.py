"""External sampling: the traverser tries every action, and everyone else makes one."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from agents.features import Features
from agents.network import Array, Network, Rows


class Turn(NamedTuple):
    """All that the seat to act knows."""

    seat: int
    stage: str  # which network reads it
    features: Features
    legal: NDArray[np.bool_]


class Node(Protocol):
    """A moment of a game whose cards are all drawn already."""

    def turn(self, traverser: int) -> Turn | None:
        """None once the traverser's payoff is settled."""

    def after(self, action: int) -> Self: ...

    def payoff(self, seat: int) -> float: ...


class Game(NamedTuple):
    players: int
    start: Callable[[Random], Node]


def regret_matching(advantages: Array, legal: NDArray[np.bool_]) -> Array:
    """In proportion to the positive advantages or, if there is none, all on the best action."""
    positive: Array = np.maximum(advantages, 0) * legal
    if not positive.any():
        positive[np.where(legal, advantages, -np.inf).argmax()] = 1
    positive /= positive.sum()
    return positive


class Traversals:
    """With no networks, every legal action is as likely as another."""

    def __init__(self, networks: Mapping[str, Network], random: Random) -> None:
        self._networks, self._random = networks, random
        self.regrets: Rows = defaultdict(list)
        self.strategies: Rows = defaultdict(list)

    def value(self, node: Node, traverser: int) -> float:
        turn = node.turn(traverser)
        if turn is None:
            return node.payoff(traverser)
        strategy = self._strategy(turn)
        if turn.seat != traverser:
            self.strategies[turn.stage].append((turn.features, turn.legal, strategy))
            (action,) = self._random.choices(range(len(strategy)), strategy.tolist())
            return self.value(node.after(action), traverser)
        values = np.zeros_like(strategy)
        for action in np.flatnonzero(turn.legal).tolist():
            values[action] = self.value(node.after(action), traverser)
        value = float(strategy @ values)
        self.regrets[turn.stage].append((turn.features, turn.legal, (values - value) * turn.legal))
        return value

    def _strategy(self, turn: Turn) -> Array:
        network = self._networks.get(turn.stage)
        advantages = network.outputs(turn.features) if network else turn.legal.astype(np.float32)
        return regret_matching(advantages, turn.legal)


def traverse(
    game: Game, networks: Mapping[str, Network], seed: int, numbers: Sequence[int]
) -> tuple[Rows, Rows]:
    """The regrets and the strategies met in these traversals, which take the seats in turn."""
    random = Random(f"traversal {seed} {numbers[0]}")
    traversals = Traversals(networks, random)
    for number in numbers:
        traversals.value(game.start(random), number % game.players)
    return traversals.regrets, traversals.strategies

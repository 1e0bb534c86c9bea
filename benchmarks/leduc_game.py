"""Leduc poker as a game for Deep CFR, and the exact exploitability of a strategy in it.

There are two cards of each of three ranks. Each player antes 1 and gets a card. Two rounds of
betting, with raises of 2 and then 4 and at most two a round, have a board card between them.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np

from agents.deepcfr.traversal import Game, Turn
from agents.network import Array

STAGE = "leduc"

_DECK = (0, 0, 1, 1, 2, 2)
_LETTERS = "fcr"  # fold, check or call, raise

Chances = Callable[[Turn], Array]


class LeducNode(NamedTuple):
    ranks: tuple[int, ...]  # each player's, then the board's
    rounds: tuple[str, ...] = ("",)

    def turn(self, traverser: int = 0) -> Turn | None:
        moves = self.rounds[-1]
        if moves.endswith("f") or _is_called(moves):
            return None
        seat = len(moves) % 2
        return _turn(seat, self.ranks[seat], self.ranks[2 : 1 + len(self.rounds)], self.rounds)

    def after(self, action: int) -> "LeducNode":
        rounds = (*self.rounds[:-1], self.rounds[-1] + _LETTERS[action])
        return LeducNode(self.ranks, (*rounds, "")[:2] if _is_called(rounds[-1]) else rounds)

    def payoff(self, seat: int) -> float:
        stake = 1 + sum(
            size * moves.count("r") for size, moves in zip((2, 4), self.rounds, strict=False)
        )
        if self.rounds[-1].endswith("f"):
            stake -= 2 * len(self.rounds)  # the last raise was not called
            return stake if len(self.rounds[-1]) % 2 == seat else -stake
        mine, theirs = [
            (self.ranks[at] == self.ranks[2], self.ranks[at]) for at in (seat, 1 - seat)
        ]
        return stake * ((mine > theirs) - (mine < theirs))


def _is_called(moves: str) -> bool:
    return len(moves) > 1 and moves.endswith("c")


@cache
def _turn(seat: int, rank: int, board: tuple[int, ...], rounds: tuple[str, ...]) -> Turn:
    features = [seat, *[rank == each for each in range(3)], *[board == (n,) for n in range(3)]]
    for moves in (*rounds, "")[:2]:
        features += [moves[at : at + 1] == letter for at in range(3) for letter in "cr"]
    legal = [rounds[-1].endswith("r"), True, rounds[-1].count("r") < 2]
    return Turn(seat, STAGE, np.array(features, np.float32), np.array(legal))


def _start(random: Random) -> LeducNode:
    return LeducNode(tuple(random.sample(_DECK, 3)))


LEDUC = Game(2, _start)


def exploitability(chances: Chances) -> float:
    """What a best response wins from the strategy, in antes a hand, over the two seats."""
    deals = Counter(permutations(_DECK, 3))
    reach = {LeducNode(ranks): ways / deals.total() for ranks, ways in deals.items()}
    return sum(_best_value(reach, seat, chances) for seat in (0, 1)) / 2


def _best_value(reach: dict[LeducNode, float], seat: int, chances: Chances) -> float:
    """The nodes share their betting, and each comes with the chance of getting there."""
    turns = {node: turn for node in reach if (turn := node.turn())}
    if not turns:
        return sum(chance * node.payoff(seat) for node, chance in reach.items())
    first = next(iter(turns.values()))
    actions = np.flatnonzero(first.legal).tolist()
    if first.seat != seat:
        mixes = {node: chances(turn).tolist() for node, turn in turns.items()}
        branches = [{n.after(a): reach[n] * mixes[n][a] for n in reach} for a in actions]
        return sum(_best_value(branch, seat, chances) for branch in branches)
    alike: dict[bytes, list[LeducNode]] = {}
    for node, turn in turns.items():
        alike.setdefault(turn.features.tobytes(), []).append(node)
    return sum(
        max(_best_value({n.after(a): reach[n] for n in nodes}, seat, chances) for a in actions)
        for nodes in alike.values()
    )

"""Matiz AI at the table: from a seat's view to a mix of moves, and from the mix to one move.

advice = advise(view)
move = advice.pick(random)
hand.act(move.kind, move.to)
"""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from agents.actions import ACTIONS, ALL_IN, CALLS, FOLDS
from agents.features import features, stage_of
from agents.index import load_weights
from agents.matchups import matchups
from agents.network import Weights
from agents.sharpening import sharpened
from agents.sizing import legal_moves
from poker.engine.rules.actions import PREFLOP, RIVER, Move
from poker.engine.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Option:
    action: int  # its place in ACTIONS
    kind: str  # the engine's FOLD, CHECK, CALL, BET or RAISE
    to: int  # for a bet or raise, the seat's total on this street; otherwise 0
    paid: int  # the chips that the move puts in
    all_in: bool
    probability: float


@dataclass(frozen=True, slots=True)
class Advice:
    """One option for each legal action, in the order of ACTIONS. The probabilities sum to 1."""

    options: tuple[Option, ...]

    @property
    def best(self) -> Option:
        return max(self.options, key=lambda option: option.probability)

    def pick(self, random: Random) -> Option:
        return random.choices(self.options, [option.probability for option in self.options])[0]


class Agent:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def advise(self, view: SeatView) -> Advice:
        if view.to_act != view.seat:
            raise ValueError("Only the seat whose turn it is has a decision to make.")
        moves = legal_moves(view, self.weights.sizes)
        allowed = np.array([action in moves for action in range(len(ACTIONS))])
        allowed[FOLDS] = allowed[FOLDS] and not _is_unfoldable(view)
        chances = self.weights.networks[stage_of(view)].probabilities(features(view), allowed)
        kept = sharpened(chances, free=not view.to_call).tolist()
        total = sum(kept)
        return Advice(tuple([_option(view, a, move, kept[a] / total) for a, move in moves.items()]))


@cache
def default() -> Agent:
    """The shipped agent, loaded on first use. Raises AgentUnavailableError."""
    return Agent(load_weights())


def advise(view: SeatView) -> Advice:
    """The mix that Matiz AI plays in this seat. Raises AgentUnavailableError."""
    return default().advise(view)


def choose(view: SeatView, random: Random) -> Option:
    """The move that Matiz AI makes in this seat. Raises AgentUnavailableError."""
    return advise(view).pick(random)


def _is_unfoldable(view: SeatView) -> bool:
    """Aces before the flop, or the nuts on the river."""
    return view.street in (PREFLOP, RIVER) and matchups(view.hole, view.board).is_best


def _option(view: SeatView, action: int, move: Move, probability: float) -> Option:
    paid = move.to - view.bets[view.seat] if move.to else view.to_call if action == CALLS else 0
    all_in = action == ALL_IN or paid == view.stacks[view.seat]
    return Option(action, move.kind, move.to, paid, all_in, probability)

"""What every kind of agent shares: from a seat's view to its legal moves, each with a share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from agents.actions import ACTIONS
from agents.advice import Advice, Option
from agents.features import Features
from agents.network import Weights
from agents.seat import by_betting
from agents.sizing import legal_moves
from poker.engine.rules.view import SeatView


class Agent(ABC):
    description: ClassVar[str]  # the first sentence of its strength note
    feature_version: ClassVar[int]  # weights are tied to the inputs that they were trained on

    def __init__(self, agent_id: str, weights: Weights) -> None:
        self.id, self.weights = agent_id, weights
        self.legal_moves = by_betting(partial(legal_moves, sizes=weights.sizes))

    @staticmethod
    @abstractmethod
    def inputs(view: SeatView) -> Features:
        """What its networks are told."""

    @abstractmethod
    def odds(self, view: SeatView, legal: list[bool]) -> Sequence[float]:
        """By action, in any scale. An illegal action gets 0."""

    def advise(self, view: SeatView) -> Advice:
        if view.to_act != view.seat:
            raise ValueError("Only the seat whose turn it is has a decision to make.")
        moves = self.legal_moves(view)
        odds = self.odds(view, [action in moves for action in range(len(ACTIONS))])
        total = sum(odds)
        options = [Option(move, odds[at] / total) for at, move in moves.items() if odds[at]]
        return Advice(self.id, tuple(options))

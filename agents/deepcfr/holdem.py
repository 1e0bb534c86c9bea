"""Six-handed hold'em over the seven actions, as a game for the solver."""

from functools import partial
from random import Random

import numpy as np

from agents.actions import ACTIONS
from agents.arena.dealing import Deal, new_deal, winnings
from agents.arena.luck import card_luck
from agents.deepcfr.policy import SelfTaught
from agents.deepcfr.traversal import Game, Turn
from agents.features import stage_of
from agents.sizing import Sizes, legal_moves
from poker.engine.rules.actions import Move
from poker.engine.rules.view import view_of
from poker.stakes import PLAYERS

_UNIT = 20  # big blinds, so that advantages are near the scale of a new network's outputs


class HoldemNode:
    def __init__(self, sizes: Sizes, deal: Deal, moves: tuple[Move, ...] = ()) -> None:
        self._sizes, self._deal, self._moves = sizes, deal, moves
        self._hand = hand = deal.start(moves)
        self._view = None if hand.to_act is None else view_of(hand, hand.to_act)
        self._offered = legal_moves(self._view, sizes) if self._view else {}

    def turn(self, traverser: int) -> Turn | None:
        view = self._view
        if view is None or view.folded[traverser]:
            return None
        legal = np.array([action in self._offered for action in range(len(ACTIONS))])
        return Turn(view.seat, stage_of(view), SelfTaught.inputs(view), legal)

    def after(self, action: int) -> "HoldemNode":
        return HoldemNode(self._sizes, self._deal, (*self._moves, self._offered[action]))

    def payoff(self, seat: int) -> float:
        return (winnings(self._hand, seat) - card_luck(self._hand, seat)) / _UNIT


def holdem(sizes: Sizes) -> Game:
    return Game(PLAYERS, partial(_start, sizes))


def _start(sizes: Sizes, random: Random) -> HoldemNode:
    return HoldemNode(sizes, new_deal(random))

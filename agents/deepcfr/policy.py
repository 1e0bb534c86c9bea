"""How the self-taught agent plays, and what it is told. It reads no measured range."""

from functools import lru_cache

import numpy as np

from agents.agent import Agent
from agents.features import Features, stage_of
from agents.features.betting import betting_features
from agents.features.cards import card_features
from agents.matchups import matchups
from poker.engine.cards.deck import Cards
from poker.engine.rules.view import SeatView

_TOP_SHARES = (0.03, 0.1, 0.3, 1)  # of all hands


class SelfTaught(Agent):
    description = "This agent taught itself by Deep CFR, in an hour of six-handed self-play."
    feature_version = 1

    def odds(self, view: SeatView, legal: list[bool]) -> list[float]:
        """The average strategy, as it was learned."""
        network = self.weights.networks[stage_of(view)]
        chances: list[float] = network.probabilities(self.inputs(view), np.array(legal)).tolist()
        return chances

    @staticmethod
    def inputs(view: SeatView) -> Features:
        return np.concatenate([betting_features(view), _cards(view.hole, view.board)])


@lru_cache(maxsize=256)
def _cards(hole: Cards, board: Cards) -> Features:
    hand = matchups(hole, board)
    equities = hand.ranking.strongest(hand.any_two, _TOP_SHARES, hand.equity)
    ahead = float(hand.now @ hand.any_two)
    return np.concatenate([card_features(hole, board), [*equities, ahead]], dtype=np.float32)

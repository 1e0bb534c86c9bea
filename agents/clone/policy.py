"""How the imitation plays."""

import numpy as np

from agents.actions import FOLDS
from agents.agent import Agent
from agents.clone.sharpening import sharpened
from agents.features import FEATURE_VERSION, features, stage_of
from agents.matchups import matchups
from poker.engine.rules.actions import PREFLOP, RIVER
from poker.engine.rules.view import SeatView


class Clone(Agent):
    feature_version = FEATURE_VERSION

    def odds(self, view: SeatView, legal: list[bool]) -> list[float]:
        allowed = np.array(legal)
        allowed[FOLDS] = allowed[FOLDS] and not _is_unfoldable(view)
        chances = self.weights.networks[stage_of(view)].probabilities(features(view), allowed)
        odds: list[float] = sharpened(chances, free=not view.to_call).tolist()
        return odds


def _is_unfoldable(view: SeatView) -> bool:
    """Aces before the flop, or the nuts on the river."""
    return view.street in (PREFLOP, RIVER) and matchups(view.hole, view.board).is_best

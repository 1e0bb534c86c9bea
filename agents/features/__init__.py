"""What the network is told: one function of a seat's view, for training and for play."""

import numpy as np
from numpy.typing import NDArray

from agents.features.betting import betting_features
from agents.features.cards import postflop_features, preflop_features
from agents.features.standing import standing_features
from poker.engine.rules.view import SeatView

# Weights are tied to the features that they were trained on: raise this with any change to them.
FEATURE_VERSION = 2

BEFORE_FLOP, AFTER_FLOP = STAGES = ("before", "after")

Features = NDArray[np.float32]


def stage_of(view: SeatView) -> str:
    """Each stage has its own features and its own layers."""
    return AFTER_FLOP if view.board else BEFORE_FLOP


def features(view: SeatView) -> Features:
    cards = postflop_features(view) if view.board else preflop_features(view)
    return np.array(betting_features(view) + standing_features(view) + cards, np.float32)

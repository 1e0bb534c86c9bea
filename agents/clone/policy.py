"""How the imitation plays: the network's guess at a professional's move, sharpened, and mended."""

import numpy as np

from agents.actions import ALL_IN, FOLDS, LARGE, OVERBET, SMALL
from agents.agent import Agent
from agents.clone.attack import attack, enlarged
from agents.clone.defence import defence, raised_in_defence
from agents.clone.sharpening import likely_sizes, sharpened
from agents.features import FEATURE_VERSION, features, features_of, stage_of
from agents.network import Weights
from agents.reading import Appraisal
from poker.engine.rules.actions import PREFLOP, RIVER
from poker.engine.rules.view import SeatView
from poker.measured import Rates, training_rates

_LEAST_SHARE = 0.03  # a smaller change would only clutter the coach's mix


class Clone(Agent):
    description = "Matiz AI is an imitation of professionals, learned from 9,000 recorded hands."
    feature_version = FEATURE_VERSION
    inputs = staticmethod(features)

    def __init__(self, agent_id: str, weights: Weights, rates: Rates | None = None) -> None:
        """Training gives it the rates of the hands that it learns from."""
        super().__init__(agent_id, weights)
        self.rates = rates or training_rates()

    def odds(self, view: SeatView, legal: list[bool]) -> list[float]:
        appraisal, network = Appraisal(view, self.rates), self.weights.networks[stage_of(view)]
        allowed = np.array(legal)
        allowed[FOLDS] = legal[FOLDS] and not _is_unfoldable(appraisal)
        return played(network.probabilities(features_of(appraisal), allowed).tolist(), appraisal)


def played(chances: list[float], appraisal: Appraisal) -> list[float]:
    """By action. An added bet or raise takes the network's likely sizes, and is never all in."""
    if chances[LARGE] and enlarged(appraisal):
        chances = [*chances[:SMALL], 0, 0, sum(chances[SMALL:OVERBET]), *chances[OVERBET:]]
    folds, calls, *raises = sharpened(chances, free=not appraisal.view.to_call)
    sizes = likely_sizes([*chances[:ALL_IN], 0])
    defended = _rounded(folds * defence(appraisal), folds) if folds else 0
    added = defended * raised_in_defence(appraisal.view) + calls * attack(appraisal)
    added = _rounded(added * sum(sizes), calls + defended)
    raises = [share + added * size for share, size in zip(raises, sizes, strict=True)]
    return [folds - defended, calls + defended - added, *raises]


def _rounded(part: float, whole: float) -> float:
    return 0 if part < _LEAST_SHARE else whole if part > whole - _LEAST_SHARE else part


def _is_unfoldable(appraisal: Appraisal) -> bool:
    """Aces before the flop, or the nuts on the river."""
    return appraisal.view.street in (PREFLOP, RIVER) and appraisal.hand.is_best

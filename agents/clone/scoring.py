"""How well the network's probabilities predict what the professionals did."""

from collections.abc import Sequence
from math import sqrt
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from agents.actions import action_of, legal_actions, move_made
from agents.clone.decisions import decisions_by_stage, pros_decisions
from agents.clone.policy import Clone
from agents.network import Array
from poker.engine.rules.actions import STREET_NAMES
from poker.histories.recorded.hands import RecordedHand

_BANDS = 10


class ConfidenceBand(TypedDict):
    """The decisions in which the likeliest action had about the same probability."""

    decisions: int
    confidence: float
    accuracy: float


class Accuracy(TypedDict):
    decisions: int
    accuracy: float
    accuracy_error: float  # one standard error, taking the decisions as independent
    commonest_accuracy: float  # of always guessing each street's commonest action
    log_loss: float  # in nats
    log_loss_error: float
    calibration_error: float  # the mean gap between a band's confidence and its accuracy
    calibration: list[ConfidenceBand]


class Accuracies(Accuracy):
    streets: dict[str, Accuracy]
    played_accuracy: float  # of the likeliest action in the mix that it plays


def score(agent: Clone, hands: Sequence[RecordedHand]) -> Accuracies:
    """The network's own probabilities, with illegal actions masked and nothing else changed."""
    stages = decisions_by_stage(agent.rates, hands)
    chances = np.concatenate(
        [
            agent.weights.networks[name].probabilities(of.features, of.legal)
            for name, of in stages.items()
        ]
    )
    actions = np.concatenate([stage.actions for stage in stages.values()])
    streets = np.concatenate([stage.streets for stage in stages.values()])
    by_street = {
        STREET_NAMES[street]: score_rows(chances[streets == street], actions[streets == street])
        for street in np.unique(streets)
    }
    overall = score_rows(chances, actions)
    guessed = sum(np.bincount(actions[streets == street]).max() for street in np.unique(streets))
    overall["commonest_accuracy"] = _rounded(guessed / len(actions))
    played = [
        np.argmax(agent.odds(view, legal_actions(view))) == action_of(view, move_made(made))
        for view, made in pros_decisions(hands)
    ]
    return {**overall, "streets": by_street, "played_accuracy": _rounded(np.mean(played))}


def score_rows(chances: Array, actions: NDArray[np.int64]) -> Accuracy:
    count, right, confidence = len(actions), chances.argmax(1) == actions, chances.max(1)
    losses = -np.log(chances[np.arange(count), actions].astype(float))
    places = np.minimum(confidence * _BANDS, _BANDS - 1).astype(int)
    bands = [
        ConfidenceBand(
            decisions=int(np.sum(places == place)),
            confidence=_rounded(confidence[places == place].mean()),
            accuracy=_rounded(right[places == place].mean()),
        )
        for place in np.unique(places)
    ]
    gaps = sum(band["decisions"] * abs(band["confidence"] - band["accuracy"]) for band in bands)
    return Accuracy(
        decisions=count,
        accuracy=_rounded(right.mean()),
        accuracy_error=_rounded(right.std() / sqrt(count)),
        commonest_accuracy=_rounded(np.bincount(actions).max() / count),
        log_loss=_rounded(losses.mean()),
        log_loss_error=_rounded(losses.std() / sqrt(count)),
        calibration_error=_rounded(gaps / count),
        calibration=bands,
    )


def score_table(scores: Accuracies) -> str:
    rows = [
        f"{name:10}{row['decisions']:10,}{row['accuracy']:10.1%}{row['log_loss']:10.3f}"
        f"{row['calibration_error']:19.1%}"
        for name, row in [*scores["streets"].items(), ("all", scores)]
    ]
    played = f"As it plays, its accuracy is {scores['played_accuracy']:.1%}."
    return "\n".join([f"{'':10} Decisions  Accuracy  Log loss  Calibration error", *rows, played])


def _rounded(value: float) -> float:
    return round(float(value), 4)

"""The teacher: boosted trees and several networks, averaged. It is too large and slow to serve."""

from dataclasses import dataclass
from typing import NamedTuple

import lightgbm
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from agents.actions import ACTIONS
from agents.clone.decisions import Decisions
from agents.features import Features
from agents.fitting import Examples, Fit, fit_network
from agents.network import Array, Network, softmax

_ILLEGAL = -20.0  # the score that an illegal action starts from, so that no tree is spent on it


@dataclass(frozen=True)
class Boost:
    rounds: int
    learning_rate: float
    num_leaves: int
    min_data_in_leaf: int
    feature_fraction: float
    lambda_l2: float
    extra_trees: bool


@dataclass(frozen=True)
class Ensemble:
    networks: int
    fit: Fit
    boost: Boost
    trees_share: float  # of the average


class Teacher(NamedTuple):
    trees: lightgbm.Booster
    networks: list[Network]
    trees_share: float

    def probabilities(self, features: Features, legal: NDArray[np.bool_]) -> Array:
        trees = softmax(np.asarray(self.trees.predict(features, raw_score=True), "f4"), legal)
        networks = np.mean([each.probabilities(features, legal) for each in self.networks], 0)
        return np.asarray(self.trees_share * trees + (1 - self.trees_share) * networks, "f4")


def recorded_examples(decisions: Decisions) -> Examples:
    certain = np.eye(len(ACTIONS), dtype=np.float32)[decisions.actions]
    return Examples(decisions.features, decisions.legal, certain)


def fit_teacher(
    decisions: Decisions, ensemble: Ensemble, random: np.random.Generator, title: str
) -> Teacher:
    examples = recorded_examples(decisions)
    networks = [
        fit_network(examples, ensemble.fit, random, f"{title}, network {number + 1}")
        for number in range(ensemble.networks)
    ]
    trees = fit_trees(decisions, ensemble.boost, random, f"{title}, trees")
    return Teacher(trees, networks, ensemble.trees_share)


def fit_trees(
    decisions: Decisions, boost: Boost, random: np.random.Generator, title: str
) -> lightgbm.Booster:
    settings = dict(
        vars(boost),
        objective="multiclass",
        num_class=len(ACTIONS),
        max_bin=63,
        seed=int(random.integers(2**31)),
        deterministic=True,
        force_col_wise=True,
        verbosity=-1,
    )
    del settings["rounds"]
    start = np.where(decisions.legal, 0, _ILLEGAL)
    data = lightgbm.Dataset(decisions.features, decisions.actions, init_score=start)
    with tqdm(total=boost.rounds, desc=title, unit="round", leave=False) as progress:
        return lightgbm.train(settings, data, boost.rounds, callbacks=[lambda _: progress.update()])

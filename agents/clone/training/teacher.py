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
    networks: tuple[Fit, ...]
    trees: tuple[Boost, ...]
    trees_share: float  # of the average
    knows_players: bool  # whether it is told which professional made each move


class Teacher(NamedTuple):
    """One that knows the players can tell a player's own habit from what the cards explain."""

    trees: list[lightgbm.Booster]
    networks: list[Network]
    trees_share: float
    players: Features  # for each recorded decision, the inputs that say who made it; may be none

    def labels(
        self, features: Features, legal: NDArray[np.bool_], random: np.random.Generator
    ) -> Array:
        """For each row, the probabilities for a player drawn at random. A student averages them."""
        inputs = np.hstack([features, random.choice(self.players, len(features))])
        scores = [np.asarray(each.predict(inputs, raw_score=True), "f4") for each in self.trees]
        trees = np.mean([softmax(each, legal) for each in scores], 0)
        networks = np.mean([each.probabilities(inputs, legal) for each in self.networks], 0)
        return np.asarray(self.trees_share * trees + (1 - self.trees_share) * networks, "f4")


def recorded_examples(decisions: Decisions) -> Examples:
    certain = np.eye(len(ACTIONS), dtype=np.float32)[decisions.actions]
    return Examples(decisions.features, decisions.legal, certain)


def fit_teacher(
    decisions: Decisions, ensemble: Ensemble, random: np.random.Generator, title: str
) -> Teacher:
    known = np.unique(decisions.players) if ensemble.knows_players else np.empty(0)
    players = np.equal.outer(decisions.players, known).astype(np.float32)
    decisions = decisions._replace(features=np.hstack([decisions.features, players]))
    networks = [
        fit_network(recorded_examples(decisions), fit, random, f"{title}, network {number}")
        for number, fit in enumerate(ensemble.networks, 1)
    ]
    trees = [
        fit_trees(decisions, boost, random, f"{title}, trees {number}")
        for number, boost in enumerate(ensemble.trees, 1)
    ]
    return Teacher(trees, networks, ensemble.trees_share, players)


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

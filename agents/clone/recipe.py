"""The recipe of the shipped weights, and the steps that follow it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from tqdm import tqdm

from agents.clone.decisions import Decisions, decisions_by_stage
from agents.clone.training.counted import blended
from agents.clone.training.situations import Situations, played, redealt
from agents.clone.training.sizes import typical_sizes
from agents.clone.training.teacher import Boost, Ensemble, Teacher, fit_teacher, recorded_examples
from agents.features import AFTER_FLOP, BEFORE_FLOP, STAGES
from agents.fitting import Examples, Fit, fit_network, joined
from agents.network import Weights
from poker.histories.recorded.hands import RecordedHand
from poker.measured import Rates

METHOD = (
    "Distilled from boosted trees and networks fitted to the professionals' decisions in the "
    "training hands. Situations were added: the recorded ones with other hole cards, and hands "
    "played against reckless rivals. In those, decisions that face a very large or very small "
    "bet, or a call for much of the stack, are labelled in part or whole by the engine's equity "
    "against the price. In play, rules then defend the top of the seat's own range against a "
    "bet or a three-bet, add some bets and raises, and slow-play some strong hands."
)

_HANDS_A_TASK = 500


@dataclass(frozen=True)
class Recipe:
    seed: int
    teachers: Mapping[str, Ensemble]  # by stage
    redealt_copies: int  # of each recorded decision
    reckless_hands: int
    recorded_share: float  # of a recorded decision's label that is the move made, not the teacher's
    students: Mapping[str, Fit]  # by stage


_NETWORK = Fit((128, 128), bins=5, epochs=18, learning_rate=0.0035, weight_decay=1.0, dropout=0.25)
_TREES = Boost(
    rounds=600,
    learning_rate=0.05,
    num_leaves=28,
    min_data_in_leaf=25,
    feature_fraction=0.25,
    lambda_l2=8,
    extra_trees=True,
)
_GREEDY_TREES = replace(
    _TREES, rounds=500, min_data_in_leaf=10, feature_fraction=0.12, lambda_l2=30, extra_trees=False
)

RECIPE = Recipe(
    seed=1,
    teachers={
        BEFORE_FLOP: Ensemble(
            networks=tuple(replace(_NETWORK, bins=n, weight_decay=0.6) for n in (3, 5, 8, 12)),
            trees=(_TREES,),
            trees_share=0.6,
            knows_players=True,
        ),
        AFTER_FLOP: Ensemble(
            networks=tuple(replace(_NETWORK, bins=n) for n in (2, 3, 4, 5) * 2),
            trees=(_TREES, _GREEDY_TREES),
            trees_share=0.55,
            knows_players=False,
        ),
    },
    redealt_copies=5,
    reckless_hands=14_000,
    recorded_share=0.1,
    students={
        BEFORE_FLOP: Fit(
            (128, 128, 128), bins=10, epochs=24, learning_rate=0.003, weight_decay=0.05
        ),
        AFTER_FLOP: Fit((192, 128, 128), bins=7, epochs=20, learning_rate=0.003, weight_decay=0.1),
    },
)


def train(recipe: Recipe, pool: Executor, hands: Sequence[RecordedHand], rates: Rates) -> Weights:
    """The same recipe and hands give the same weights, however many workers the pool has."""
    random = np.random.default_rng(recipe.seed)
    batches = [hands[at : at + _HANDS_A_TASK] for at in range(0, len(hands), _HANDS_A_TASK)]
    parts = list(
        tqdm(
            pool.map(partial(decisions_by_stage, rates), batches), "Decisions", len(batches), False
        )
    )
    recorded = {
        stage: Decisions(*map(np.concatenate, zip(*[part[stage] for part in parts], strict=True)))
        for stage in STAGES
    }
    teachers = {
        stage: fit_teacher(recorded[stage], ensemble, random, f"Teacher {stage} the flop")
        for stage, ensemble in recipe.teachers.items()
    }
    sizes = typical_sizes(hands)
    first = {
        stage: fit_network(
            recorded_examples(recorded[stage]), ensemble.networks[0], random, "Apprentice"
        )
        for stage, ensemble in recipe.teachers.items()
    }
    added = _added_situations(recipe, rates, batches, Weights(first, sizes), pool)
    networks = {}
    for stage, teacher in teachers.items():
        situations = [part[stage] for part in added]
        examples = _examples(recipe, teacher, recorded[stage], situations, random)
        title = f"Network {stage} the flop"
        networks[stage] = fit_network(examples, recipe.students[stage], random, title)
    return Weights(networks, sizes)


def _added_situations(
    recipe: Recipe,
    rates: Rates,
    batches: list[Sequence[RecordedHand]],
    apprentice: Weights,
    pool: Executor,
) -> list[dict[str, Situations]]:
    tasks = [
        pool.submit(redealt, rates, batch, recipe.redealt_copies, f"redealt {recipe.seed} {number}")
        for number, batch in enumerate(batches)
    ]
    for done in range(0, recipe.reckless_hands, _HANDS_A_TASK):
        hands = min(recipe.reckless_hands - done, _HANDS_A_TASK)
        tasks.append(pool.submit(played, rates, apprentice, hands, f"played {recipe.seed} {done}"))
    return [task.result() for task in tqdm(tasks, "Added situations", leave=False)]


def _examples(
    recipe: Recipe,
    teacher: Teacher,
    recorded: Decisions,
    added: list[Situations],
    random: np.random.Generator,
) -> Examples:
    features, legal, made = recorded_examples(recorded)
    share = np.float32(recipe.recorded_share)
    targets = share * made + (1 - share) * teacher.labels(features, legal, random)
    parts = [Examples(features, legal, targets)]
    for features, legal, counted in tqdm(added, "Labels", leave=False):
        targets = blended(teacher.labels(features, legal, random), legal, counted)
        parts.append(Examples(features, legal, targets))
    return joined(parts)

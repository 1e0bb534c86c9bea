"""The professionals' recorded decisions, as arrays: what training fits and scoring checks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.actions import action_of, legal_actions, move_made
from agents.features import STAGES, Features, features_of, stage_of
from agents.reading import Appraisal
from poker.engine.rules.actions import Action
from poker.engine.rules.view import SeatView
from poker.histories.recorded.hands import RESEARCH_AI, RecordedHand
from poker.measured import Rates

_Row = tuple[Features, list[bool], int, int, int]


class Decisions(NamedTuple):
    """One stage's decisions, a row each."""

    features: Features
    legal: NDArray[np.bool_]
    actions: NDArray[np.int64]
    streets: NDArray[np.int64]
    players: NDArray[np.int64]


def pros_decisions(hands: Iterable[RecordedHand]) -> Iterator[tuple[SeatView, Action]]:
    for hand in hands:
        for view, action in hand.decisions():
            if hand.players[view.seat] != RESEARCH_AI:
                yield view, action


def decisions_by_stage(rates: Rates, hands: Iterable[RecordedHand]) -> dict[str, Decisions]:
    rows: dict[str, list[_Row]] = {stage: [] for stage in STAGES}
    for hand in hands:
        for view, action in pros_decisions([hand]):
            row = (
                features_of(Appraisal(view, rates)),
                legal_actions(view),
                action_of(view, move_made(action)),
                view.street,
                hand.players[view.seat],
            )
            rows[stage_of(view)].append(row)
    return {stage: Decisions(*map(np.array, zip(*rows[stage], strict=True))) for stage in STAGES}

"""A check on the model: how well does a bet's weighting predict what the bettor really held?"""

import math
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from poker.engine.cards.combos import combo_of
from poker.engine.cards.holdings import BLOCKED, GROUP_OF_KIND, GROUPS, KINDS, Holdings
from poker.engine.rules.actions import BET
from poker.histories.recorded.hands import RESEARCH_AI, RecordedHand
from poker.measured.implied import implied_range
from poker.measured.model import Rates
from poker.measured.situations import file_action

# The rule is silent on the hands between value and air. Of the four places to draw its line, this
# one scores best on the training hands.
_AS_AIR = ("weak pairs", "air")
_RULE_OF_THUMB = [1 / 7 if GROUPS[group] in _AS_AIR else 1.0 for group in GROUP_OF_KIND]
_UNWEIGHTED = [1.0] * len(KINDS)
_SURPRISE = 0.001  # added to every hand, so that one outside the range costs much but not all


class Likelihoods(NamedTuple):
    """Mean natural log of the chance given to the bettor's two cards. Nearer zero is better."""

    bets: int
    measured: float
    unweighted: float
    rule_of_thumb: float
    standard_error: float  # of the measured model's lead over the better of the other two


def bettor_likelihoods(model: Rates, hands: Iterable[RecordedHand]) -> Likelihoods:
    """All three start from the range implied just before the bet, and differ in the bet alone."""
    measured, unweighted, rule = zip(*_scored_bets(model, hands), strict=True)
    rival = max(unweighted, rule, key=fmean)
    leads = [ours - theirs for ours, theirs in zip(measured, rival, strict=True)]
    error = stdev(leads) / math.sqrt(len(leads))
    return Likelihoods(len(leads), fmean(measured), fmean(unweighted), fmean(rule), error)


def _scored_bets(model: Rates, hands: Iterable[RecordedHand]) -> Iterator[list[float]]:
    for hand in hands:
        for view, action in hand.decisions():
            if action.kind != BET or hand.players[view.seat] == RESEARCH_AI:
                continue
            before = dict(implied_range(model, view, view.seat).range.items())
            kinds, held = Holdings(view.board).kinds(), combo_of(*view.hole)
            by_kind = [0.0] * len(KINDS)
            for combo, kind in enumerate(kinds):
                if kind != BLOCKED:
                    by_kind[kind] += before.get(combo, 0.0) + _SURPRISE
            filed = file_action((*view.actions, action), len(view.actions), len(view.names))
            measured, _ = model.tables[filed.table].evidence(filed.situation, filed.moves)
            weight = before.get(held, 0.0) + _SURPRISE
            yield [
                math.log(weight * rates[kinds[held]] / _weighted_sum(by_kind, rates))
                for rates in (measured, _UNWEIGHTED, _RULE_OF_THUMB)
            ]


def _weighted_sum(weights: Sequence[float], rates: Sequence[float]) -> float:
    return sum(weight * rate for weight, rate in zip(weights, rates, strict=True))

"""A range after its holder has acted: each hand's weight times its chance of acting that way.

The chances are a multinomial logit. Each move has a row of scores, one for each of FEATURES. A
hand's score for the move is the sum of its features' scores, and its odds are e to that power.
"""

import math
from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.cards.deck import Cards
from poker.engine.cards.holdings import BLOCKED
from poker.engine.ranges.range import ANY_TWO, WHOLE, Range
from poker.engine.ranges.standings import TRAITS, Standings, standings_on

# A strength is the share of some hands that a hand beats. Its score is interpolated between knots.
_OF_ANY_TWO: Final[tuple[float, ...]] = (
    0.0,
    0.2,
    0.4,
    0.55,
    0.7,
    0.8,
    0.87,
    0.92,
    0.96,
    0.985,
    1.0,
)
_OF_A_RANGE: Final[tuple[float, ...]] = (0.0, 0.1, 0.2, 0.35, 0.5, 0.6, 0.7, 0.8, 0.9, 0.96, 1.0)
KNOTS: Final[dict[str, tuple[float, ...]]] = {
    "all hands": _OF_ANY_TWO,
    "own range": _OF_A_RANGE,
    "rival's range": _OF_A_RANGE,
}
FEATURES: Final[tuple[str, ...]] = (
    *[f"beats {knot:.1%} of {hands}" for hands, knots in KNOTS.items() for knot in knots],
    *TRAITS,
)

_KNOTS: Final = vec[float]([knot for knots in KNOTS.values() for knot in knots])
_EACH: Final[i64] = len(_OF_A_RANGE)
_STRENGTHS: Final[i64] = len(KNOTS)
_WIDTH: Final[i64] = len(FEATURES)
_FEW_COMBOS: Final = 40.0  # a range of this many counts for half, and the usual range for the rest
_NEARLY_NUTS: Final = 0.03  # behind a tenth of this share of all hands, one folds a tenth at most
_THOUSANDTHS: Final = 1000  # whole thousandths keep a range's text and link short


@final
class Reading:
    """A range on a board, with each hand's three strengths.

    A range of a few combos is a guess at the player's cards, and not how the player sees them: the
    kings in `AA, KK` are no bluff. So the fewer its combos, the more `usual` stands in for it.
    """

    def __init__(self, hands: Range, board: Cards, rivals: Sequence[Range], usual: Range) -> None:
        self._hands = hands
        self._standings: Standings = standings_on(board)
        self._of_usual = self._standings.shares_beaten(usual)
        self._of_any_two = self._standings.shares_beaten(ANY_TWO)
        self._of_rivals = self._shares_beaten(rivals or [usual])
        # By place and strength: the knot at or below it, and how far it is towards the next.
        self._knot, self._onward = vec[i64](), vec[float]()
        self._locate(self._of_any_two, 0)
        self._locate(self._shares_beaten([hands]), _EACH)
        self._locate(self._of_rivals, 2 * _EACH)

    def features(self, combo: i64) -> list[float]:
        """How much of each of FEATURES a hand has. It need not be in the range."""
        standings, amounts = self._standings, [0.0] * _WIDTH
        profile = standings.profile[combo]
        for at in range(standings.place[profile], len(self._knot), standings.places):
            amounts[self._knot[at]] = 1 - self._onward[at]
            amounts[self._knot[at] + 1] = self._onward[at]
        for at in range(standings.first_trait[profile], standings.first_trait[profile + 1]):
            amounts[len(_KNOTS) + standings.traits[at]] = 1.0
        return amounts

    def after(self, scores: vec[float], moves: Sequence[int]) -> Range:
        """The range once it has made one of these moves, rescaled as by `rescaled`."""
        return _in_thousandths(self._hands, self._weights(scores, moves))

    def staying(self, scores: vec[float]) -> Range:
        """The part of the range that does not make move 0, a fold. The nuts always stay."""
        hands, standings = self._hands, self._standings
        folding, parts = self._weights(scores, [0]), vec[i64]([0] * COMBOS)
        most, level_or_below = vec[float](), 0.0
        for share in self._of_any_two:
            level_or_below = 2 * share - level_or_below
            most = append(most, max(1 - level_or_below, 0.0) / _NEARLY_NUTS)
        for i in range(len(hands.combos)):
            profile = standings.profile[hands.combos[i]]
            if profile != BLOCKED:
                folds = min(folding[i], float(hands.parts[i]) * most[standings.place[profile]])
                parts[hands.combos[i]] = hands.parts[i] - i64(folds)
        return Range.of_parts(parts)

    def bluff_share(self, hands: Range) -> float:
        """How much of `hands` is behind most of the rival's range. None may be blocked."""
        bluffs: i64 = 0
        total: i64 = 0
        for i in range(len(hands.combos)):
            total += hands.parts[i]
            if self._is_bluff(hands.combos[i]):
                bluffs += hands.parts[i]
        return float(bluffs) / float(total) if total else 0.0

    def with_bluff_share(self, hands: Range, share: float) -> Range:
        """`hands`, which must hold both bluffs and others, with its bluffs scaled to this share."""
        now = self.bluff_share(hands)
        factor = share / (1 - share) * (1 - now) / now
        weights = vec[float]([float(parts) for parts in hands.parts])
        for i in range(len(weights)):
            if self._is_bluff(hands.combos[i]):
                weights[i] *= factor
        return _in_thousandths(hands, weights)

    def _is_bluff(self, combo: i64) -> bool:
        return self._of_rivals[self._standings.place[self._standings.profile[combo]]] < 0.5

    def _weights(self, scores: vec[float], moves: Sequence[int]) -> vec[float]:
        hands, chosen = self._hands, sum([1 << move for move in moves])
        chances = vec[float]([-1.0] * len(self._standings.place))
        weights = vec[float]([0.0] * len(hands.combos))
        for i in range(len(hands.combos)):
            profile = self._standings.profile[hands.combos[i]]
            if profile != BLOCKED:
                if chances[profile] < 0:
                    chances[profile] = self._chance(profile, scores, chosen)
                weights[i] = float(hands.parts[i]) * chances[profile]
        return weights

    def _chance(self, profile: i64, scores: vec[float], chosen: i64) -> float:
        """Move 0 has no row: it scores 0."""
        standings = self._standings
        made, total = float(chosen & 1), 1.0
        row: i64 = 0
        while row < len(scores):
            score, at = 0.0, standings.place[profile]
            for _ in range(_STRENGTHS):
                knot = row + self._knot[at]
                score += scores[knot] + (scores[knot + 1] - scores[knot]) * self._onward[at]
                at += standings.places
            for at in range(standings.first_trait[profile], standings.first_trait[profile + 1]):
                score += scores[row + _STRENGTHS * _EACH + standings.traits[at]]
            odds = math.exp(score)
            chosen >>= 1
            made += odds * float(chosen & 1)
            total += odds
            row += _WIDTH
        return made / total

    def _shares_beaten(self, ranges: Sequence[Range]) -> vec[float]:
        """By place, the mean over these ranges."""
        means, each = vec[float]([0.0] * self._standings.places), 1 / len(ranges)
        for hands in ranges:
            shares = self._standings.shares_beaten(hands)
            doubt = 1 / (1 + (len(hands) / _FEW_COMBOS) * (len(hands) / _FEW_COMBOS))
            for place in range(len(means)):
                means[place] += (shares[place] * (1 - doubt) + self._of_usual[place] * doubt) * each
        return means

    def _locate(self, shares: vec[float], first: i64) -> None:
        knot = first
        for share in shares:  # they ascend
            while knot < first + _EACH - 2 and share > _KNOTS[knot + 1]:
                knot += 1
            self._knot = append(self._knot, knot)
            onward = (share - _KNOTS[knot]) / (_KNOTS[knot + 1] - _KNOTS[knot])
            self._onward = append(self._onward, onward)


def rescaled(hands: Range) -> Range:
    """The likeliest hand comes out at 1. Weights are in thousandths, and none falls to zero."""
    return _in_thousandths(hands, vec[float]([float(parts) for parts in hands.parts]))


def summed(rows: Sequence[vec[float]], amounts: Sequence[float]) -> vec[float]:
    """The sum of these rows, each times its amount."""
    total = vec[float]([0.0] * len(rows[0]))
    for at in range(len(rows)):
        row, amount = rows[at], amounts[at]
        if amount:
            for i in range(len(total)):
                total[i] += row[i] * amount
    return total


def _in_thousandths(hands: Range, weights: vec[float]) -> Range:
    heaviest = 0.0
    for weight in weights:
        heaviest = max(heaviest, weight)
    step: i64 = WHOLE // _THOUSANDTHS
    combos, parts = vec[i64](capacity=len(weights)), vec[i64](capacity=len(weights))
    for i in range(len(weights)):
        if weights[i]:
            combos = append(combos, hands.combos[i])
            parts = append(parts, max(i64(weights[i] / heaviest * _THOUSANDTHS + 0.5), 1) * step)
    return Range(combos, parts)

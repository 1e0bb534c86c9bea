"""The running totals of a count, and the frozen result that they become."""

from typing import NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.counting.outcomes import LOST, OUTCOMES, WON
from poker.engine.errors import InputError
from poker.engine.ranges.range import WHOLE, Range


class Equity(NamedTuple):
    """Your expected share of the pot. All but the counts are fractions of 1."""

    win: float
    tie: float
    lose: float
    equity: float
    exact: bool
    runouts: int  # the boards counted for each matchup or, if not exact, the deals sampled
    matchups: int  # the sets of hands counted; 0 if not exact
    margin: float  # half the 95% interval of `equity`; 0 if exact


@final
class Tally:
    """The weight of each outcome, and your share of the weight by what each seat holds."""

    def __init__(self, seats: i64) -> None:
        """With 0 seats, it keeps the outcomes alone."""
        self.outcomes = vec[float]([0.0] * OUTCOMES)
        self.weights = vec[float]([0.0] * (seats * COMBOS))
        self.shares = vec[float]([0.0] * (seats * COMBOS))
        self.steps = 0  # the work, as estimated beforehand
        self.exact = True
        self.runouts = 0
        self.matchups = 0
        self.margin = 0.0

    def add_hand(self, seat: i64, combo: i64, weight: float, share: float) -> None:
        if len(self.weights):
            self.weights[seat * COMBOS + combo] += weight
            self.shares[seat * COMBOS + combo] += share

    def add_rows(self, seat: i64, hands: Range, rows: vec[float], scale: float) -> vec[float]:
        """Credit a method's rows to one seat's hands, and return their weighted sum."""
        total = vec[float]([0.0] * OUTCOMES)
        for index in range(len(hands.combos)):
            own, weight, share = scale * float(hands.parts[index]) / WHOLE, 0.0, 0.0
            for outcome in range(i64(OUTCOMES)):
                count = own * rows[index * OUTCOMES + outcome]
                if count:
                    total[outcome] += count
                    weight += count
                    share += count * share_of(outcome)
            self.add_hand(seat, hands.combos[index], weight, share)
        return total

    def result(self) -> Equity:
        weight, share = weight_and_share(self.outcomes)
        if not weight:
            raise InputError("These hands cannot be dealt together: they need the same cards.")
        ties = 0.0
        for tied in self.outcomes[WON + 1 :]:
            ties += tied
        win, lose = self.outcomes[WON], self.outcomes[LOST]
        return Equity(
            win / weight,
            ties / weight,
            lose / weight,
            share / weight,
            self.exact,
            self.runouts,
            self.matchups,
            self.margin,
        )


def share_of(outcome: i64) -> float:
    return 0.0 if outcome == LOST else 1.0 / float(outcome)


def weight_and_share(outcomes: vec[float]) -> tuple[float, float]:
    weight, share = 0.0, 0.0
    for outcome in range(i64(OUTCOMES)):
        weight += outcomes[outcome]
        share += outcomes[outcome] * share_of(outcome)
    return weight, share

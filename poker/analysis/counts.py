"""The engine's counts for one decision, each made once."""

from collections.abc import Callable
from functools import cached_property

from poker import engine
from poker.analysis.decision import Decision
from poker.engine import Breakdown, Equity

UNCONTESTED = Equity(1.0, 0.0, 0.0, 1.0, True, 1, 1, 0.0)

_ONE_CARD_SHARE = 4  # of the budget: one card is far less to count than two


class Counts:
    """Opponents are given by their places in the decision. All their cards are out of the deck."""

    def __init__(self, decision: Decision, budget: int) -> None:
        self.decision, self.budget = decision, budget
        self.everyone = tuple(range(len(decision.opponents)))
        self._made: dict[tuple[object, tuple[int, ...]], Equity] = {}

    def by_river(self, places: tuple[int, ...]) -> Equity:
        return self._count(engine.equity, places, self.budget)

    def by_next_card(self, places: tuple[int, ...]) -> Equity:
        return self._count(engine.next_card_share, places, self.budget // _ONE_CARD_SHARE)

    def overtake_chance(self) -> float:
        spot, budget = self.decision, self.budget // _ONE_CARD_SHARE
        return engine.overtake_chance(spot.hero, spot.ranges, spot.board, spot.dead, budget)

    @cached_property
    def breakdown(self) -> Breakdown:
        spot = self.decision
        return engine.breakdown(
            spot.hero, spot.ranges, spot.board, spot.dead, self.budget, next_cards=False
        )

    def _count(self, method: Callable[..., Equity], places: tuple[int, ...], budget: int) -> Equity:
        if not places:
            return UNCONTESTED
        if (method, places) not in self._made:
            spot, ranges = self.decision, self.decision.ranges
            rivals = [ranges[place] for place in places]
            others = [ranges[place] for place in self.everyone if place not in places]
            share = budget // (len(ranges) - 1) if others else budget  # among the side pots
            self._made[method, places] = method(
                spot.hero, rivals, spot.board, spot.dead, share, bystanders=others
            )
        return self._made[method, places]

"""From a decision to its facts: the one road that every screen and command takes."""

from collections.abc import Mapping
from functools import cached_property

from poker import engine
from poker.analysis.betting import Bet, count_bet
from poker.analysis.calling import Call
from poker.analysis.counts import Counts
from poker.analysis.decision import Decision
from poker.analysis.showdown import showdown_at
from poker.engine import Breakdown, Equity, Outs
from poker.engine.counting.equities import WORK_BUDGET
from poker.engine.counting.outs import Shortcut
from poker.engine.ranges.arguments import RangeLike, as_range


class Facts:
    """Each is counted when it is first read. A smaller `budget` makes a sampled count rougher."""

    def __init__(self, decision: Decision, budget: int = WORK_BUDGET) -> None:
        self.decision = decision
        self._counts = Counts(decision, budget)
        self.call = Call(self._counts) if decision.to_call else None

    @property
    def equity(self) -> Equity:
        """Against everyone who is still in."""
        return self._counts.by_river(self._counts.everyone)

    @property
    def breakdown(self) -> Breakdown:
        return self._counts.breakdown

    @cached_property
    def outs(self) -> Outs | None:
        """Against the first opponent, for a known hand on the flop or the turn."""
        spot = self.decision
        if not spot.hero.hand or len(spot.board) not in (3, 4):
            return None
        held = [card for hands in spot.ranges[1:] for card in hands.hand or ()]
        return engine.outs(spot.hero, spot.ranges[0], spot.board, [*spot.dead, *held])

    @cached_property
    def shortcut(self) -> Shortcut | None:
        """The rule of 2 and 4, where one opponent is ahead of you."""
        spot = self.decision
        if not (spot.hero.hand and self.outs and len(spot.opponents) == 1):
            return None
        return engine.rule_of_2_and_4(spot.hero.hand, self.outs, spot.board, spot.dead)

    @property
    def check_value(self) -> float | None:
        """Your share of the pot as it stands. None when you face a bet."""
        if self.call:
            return None
        showdown = showdown_at(self.decision, self.decision.put_in)
        return showdown.value(showdown.share(self._counts.by_river))

    def bet(self, to: float, calls: RangeLike | Mapping[int, RangeLike] | None = None) -> Bet:
        """A bet, or a raise to this total. `calls` is the part of a range that does not fold.

        It is the first opponent's, or a mapping by place. The default is the measured rates.
        """
        given = calls if isinstance(calls, Mapping) else {} if calls is None else {0: calls}
        ranges = {place: as_range(hands) for place, hands in given.items()}
        return count_bet(self.decision, to, ranges, self._counts.budget)

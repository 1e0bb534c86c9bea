"""The price of a call, and the verdict that weighs calling against folding."""

from enum import StrEnum
from functools import cached_property

from poker import engine
from poker.analysis.counts import Counts
from poker.analysis.decision import tidy
from poker.analysis.showdown import showdown_at
from poker.engine import Equity

CALL, FOLD, DEPENDS = "call", "fold", "depends"

_ROUNDING = 1e-9  # a share that equals the price on paper may miss it in the last binary digits
_DEEP = 1e6  # an unknown stack, in pots


class Verdict(StrEnum):
    """One for each row of the table in docs/maths.md, then those on a river bet of yours."""

    CALL = "Call"
    CALL_OR_RAISE = "Call or raise"
    LATER_BETTING = "Depends on later betting"
    IMPLIED_ODDS = "Depends on implied odds"
    THEIR_RANGE = "Depends on what they bet with"
    FOLD = "Fold"
    BET = "Bet"
    RAISE = "Raise"
    CHECK = "Check"

    @property
    def choice(self) -> str:
        """The first word: of a verdict on calling, CALL, FOLD or DEPENDS."""
        return self.split()[0].lower()


class Call:
    """Those yet to act are taken to call too. Each figure is counted when it is first read."""

    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self.decision = decision = counts.decision
        level = tidy(decision.put_in + decision.to_call)
        self.showdown = showdown_at(decision, level)
        self.to_call = self.showdown.paid
        self.pot = tidy(self.showdown.pot - self.to_call)  # with their bet and the calls to come
        self.rake = self.showdown.rake
        self.final_pot = self.showdown.pot - self.rake
        self.break_even = engine.pot_odds(max(self.pot - self.rake, 0), self.to_call).break_even
        self.unmatched = tidy(decision.bet - level)  # the part of their bet beyond your stack
        self.callers = sum(each.put_in < min(level, each.reach) for each in decision.opponents)
        self.behind = decision.behind_after_call
        self.ends_betting = not self.behind or len(decision.board) == 5

    @property
    def ratio(self) -> float:
        """The odds "to 1"."""
        return self.final_pot / self.to_call - 1

    def is_met_by(self, share: float) -> bool:
        return share >= self.break_even - _ROUNDING

    @cached_property
    def equities(self) -> list[Equity]:
        """Yours in each pot, among that pot's own players."""
        return [self._counts.by_river(layer.opponents) for layer in self.showdown.layers]

    @cached_property
    def next_card(self) -> Equity:
        """Against everyone, if the hands were compared after one more card."""
        return self._counts.by_next_card(self._counts.everyone)

    @cached_property
    def share(self) -> float:
        """Of the final pot. Without a side pot, this is your equity."""
        return self.showdown.share(self._counts.by_river)

    @property
    def value(self) -> float:
        """The gain over folding, if nothing more is bet."""
        return self.showdown.value(self.share)

    @cached_property
    def next_share(self) -> float | None:
        """Your share after the next card alone. None unless a call may buy only one card."""
        if self.ends_betting or not self.decision.board:
            return None
        if len(self.decision.board) == 4:
            return self.share
        return self.showdown.share(self._counts.by_next_card)

    @property
    def sure_share(self) -> float:
        """The lower of the two shares."""
        return self.share if self.next_share is None else min(self.share, self.next_share)

    @cached_property
    def overtake_chance(self) -> float:
        return self._counts.overtake_chance()

    @property
    def win_later(self) -> float | None:
        """What you must win later, each time the next card takes you in front, to break even."""
        if self.next_share is None or self.is_met_by(self.sure_share) or not self.overtake_chance:
            return None
        return -self.showdown.value(self.sure_share) / self.overtake_chance

    @property
    def winnable_later(self) -> float:
        """A later bet that they may well pay off: half the pot, within the stack."""
        return min(self.behind, self.final_pot / 2)

    @cached_property
    def shove_value(self) -> float | None:
        """Heads-up, the gain from moving all in, if each of their hands makes its best reply."""
        decision = self.decision
        if self.ends_betting or len(decision.opponents) > 1:
            return None
        level = min(decision.all_in_to, _DEEP * self.final_pot)
        called, folded = showdown_at(decision, level), self.showdown.value(1)
        theirs = self._counts.breakdown.seats[1]
        return sum(
            chance * min(called.value(theirs.against(combo) or 0), folded)
            for combo, chance in enumerate(theirs.chances())
            if chance
        )

    @cached_property
    def verdict(self) -> Verdict | None:
        """None before the flop with chips behind."""
        if self.ends_betting:
            return Verdict.CALL if self.is_met_by(self.share) else Verdict.FOLD
        if self.next_share is None:
            return None
        if self.is_met_by(self.sure_share):
            return Verdict.CALL
        if self.is_met_by(self.share):
            safe = self.shove_value is not None and self.shove_value >= -_ROUNDING * self.pot
            return Verdict.CALL_OR_RAISE if safe else Verdict.LATER_BETTING
        within = self.win_later is not None and tidy(self.win_later) <= self.winnable_later
        return Verdict.IMPLIED_ODDS if within else Verdict.FOLD

    @property
    def too_close(self) -> bool:
        """Whether the price lies within the margin of a sampled share."""
        return abs(self.share - self.break_even) < max(each.margin for each in self.equities)

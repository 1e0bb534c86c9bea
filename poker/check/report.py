"""Everything that Check a hand says in reply to a question. Each part is counted when read."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from poker import engine
from poker.analysis import Bet, Facts, Verdict, bet_of_size
from poker.analysis.calling import DEPENDS
from poker.analysis.decision import tidy
from poker.check.fields import with_weights
from poker.check.question import TypedQuestion
from poker.engine import Breakdown
from poker.engine.counting.equities import WORK_BUDGET

_SIZES = {"⅓ pot": 1 / 3, "⅔ pot": 2 / 3, "Pot": 1.0}


class SizedBet(NamedTuple):
    name: str
    bet: Bet


def _agreed(as_typed: Verdict | None, narrowed: Verdict | None) -> Verdict | None:
    differ = as_typed and narrowed and as_typed.choice != narrowed.choice
    return Verdict.THEIR_RANGE if differ else as_typed


class Report:
    def __init__(self, question: TypedQuestion, budget: int = WORK_BUDGET) -> None:
        """Raises InputError if the question has no answer."""
        self.question = question
        self.narrowings = [question.narrowing(place) for place in range(len(question.reads))]
        self.decision = question.typed.against(each.hands for each in self.narrowings)
        self.facts = Facts(self.decision, budget)
        self.equity = self.facts.equity
        self.call = self.facts.call
        self.bet = self._bet(question.my_bet) if question.my_bet else None

    @property
    def _lesser_budget(self) -> int:
        """For a figure that is only set beside the answer. Beside a sample, it may be rougher."""
        return WORK_BUDGET if self.equity.exact else WORK_BUDGET // 10

    def _bet(self, to: float) -> Bet:
        reads = list(enumerate(self.question.reads))
        bet = self.facts.bet(to, {at: read.calls for at, read in reads if read.calls is not None})
        if not any(read.tapped for _, read in reads):
            return bet
        calls = {at: with_weights(bet.replies[at].calls, read.tapped) for at, read in reads}
        return self.facts.bet(to, calls)

    @cached_property
    def if_narrowed(self) -> "Report | None":
        """The other reading of an open question: they bet every street with what they started."""
        if not self.question.is_open:
            return None
        my_bet = self.question.my_bet if len(self.decision.board) == 5 else None  # see `best_move`
        return Report(replace(self.question, as_typed=False, my_bet=my_bet), self._lesser_budget)

    @cached_property
    def verdict(self) -> Verdict | None:
        """On calling against folding."""
        other = self.if_narrowed.verdict if self.if_narrowed else None
        return _agreed(self.call.verdict if self.call else None, other)

    @property
    def is_clear(self) -> bool:
        """Whether it could be asked as a drill: one hand, and a flat call or fold."""
        return bool(self.decision.hero.hand and self.verdict and self.verdict.choice != DEPENDS)

    @property
    def best_move(self) -> Verdict | None:
        """For this reading of their range. Your own bet is weighed only on the river."""
        on_calling = self.call.verdict if self.call else None
        if not self.bet or len(self.decision.board) < 5:
            return on_calling
        passive = max(self.call.value, 0) if self.call else self.facts.check_value or 0
        if tidy(self.bet.value - passive) > 0:
            return Verdict.RAISE if self.call else Verdict.BET
        return on_calling or Verdict.CHECK

    @property
    def advice(self) -> Verdict | None:
        """What the answer leads with."""
        return _agreed(self.best_move, self.if_narrowed.best_move if self.if_narrowed else None)

    @property
    def headlines_bet(self) -> bool:
        return bool(self.bet) and (not self.call or self.advice is Verdict.RAISE)

    @cached_property
    def sizes(self) -> list[SizedBet]:
        """Heads-up, the usual sizes at the measured rates, with all in if the stack is known."""
        spot = self.decision
        if not self.bet or len(spot.opponents) > 1:
            return []
        totals = {name: bet_of_size(spot, size) for name, size in _SIZES.items()}
        totals = {
            name: to for name, to in totals.items() if spot.least_raise_to <= to < spot.all_in_to
        }
        if spot.all_in_to < float("inf"):
            totals["All in"] = spot.all_in_to
        return [SizedBet(name, self.facts.bet(to)) for name, to in totals.items()]

    @cached_property
    def breakdown(self) -> Breakdown:
        spot = self.decision
        return engine.breakdown(spot.hero, spot.ranges, spot.board, spot.dead)

    @cached_property
    def before(self) -> Breakdown | None:
        """The count of the ranges as they were typed, if any has been narrowed since."""
        typed = self.question.typed
        return (
            None
            if typed.ranges == self.decision.ranges
            else Facts(typed, self._lesser_budget).breakdown
        )

    def figures(self) -> dict[str, object]:
        """The keys of `matiz equity --json`."""
        equity, call, bet = self.equity, self.call, self.bet
        return {
            "equity": equity.equity,
            "win": equity.win,
            "tie": equity.tie,
            "lose": equity.lose,
            "exact": equity.exact,
            "margin": equity.margin,
            "shares": self.facts.breakdown.shares,
            "verdict": self.verdict and self.verdict.choice,
            "call_value": call and call.value,
            "win_later": call and call.win_later,
            "folds": bet and bet.folds,
            "equity_when_called": bet and bet.equity_when_called,
            "bet_value": bet and bet.value,
            "check_value": bet and self.facts.check_value,
        }

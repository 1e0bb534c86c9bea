"""Rounds: a player's answers, taken ten at a time."""

from dataclasses import dataclass

from realhands.models import ROUND, RealAnswer, RealAnswers, round_of
from realhands.scores import Agreement, groups_of, score_of


@dataclass(frozen=True)
class Marks:
    """A round at a glance."""

    number: int
    matches: list[bool | None]  # for each of its spots; None is still to come

    @property
    def answered(self) -> int:
        return ROUND - self.matches.count(None)

    @property
    def next_number(self) -> int:
        """That of the answer that would fill the next place."""
        return (self.number - 1) * ROUND + self.answered + 1

    def with_next(self, matched: bool) -> "Marks":
        return _marks(self.number, [*map(bool, self.matches[: self.answered]), matched])


@dataclass(frozen=True)
class RealRound:
    marks: Marks
    answers: list[RealAnswer]
    score: Agreement

    @property
    def over(self) -> bool:
        return len(self.answers) == ROUND


def marks_of(answers: RealAnswers, number: int) -> Marks:
    kinds = answers.in_round(number).values_list("your_kind", "pro_kind")
    return _marks(number, [yours == pros for yours, pros in kinds])


def current_marks(answers: RealAnswers) -> Marks:
    """Those of the round that the next answer will join."""
    latest = answers.order_by("-number").values_list("number", "your_kind", "pro_kind")[:ROUND]
    matches = {number: yours == pros for number, yours, pros in latest}
    current = round_of(max(matches, default=0) + 1)
    return _marks(current, [matches[n] for n in sorted(matches) if round_of(n) == current])


def round_numbered(answers: RealAnswers, number: int) -> RealRound | None:
    """None for a round that has no answer yet."""
    given = answers.in_round(number)
    if not given:
        return None
    marks = _marks(number, [answer.matched for answer in given])
    return RealRound(marks, list(given), score_of(groups_of(given)))


def _marks(number: int, matches: list[bool]) -> Marks:
    return Marks(number, [*matches, *[None] * (ROUND - len(matches))])

"""How often a player and Matiz AI each made the Pro's kind of move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, F, Q

from agents import default
from realhands.models import RealAnswers


class Group(NamedTuple):
    """Answers that are alike in all that scores and habits look at."""

    street: int
    facing: bool
    your_kind: str
    pro_kind: str
    ai_kind: str
    ai_learned: bool
    answers: int
    larger: int  # how many times your size was above the Pro's
    smaller: int


@dataclass(frozen=True)
class Rate:
    times: int
    chances: int

    @property
    def share(self) -> float:
        return self.times / self.chances if self.chances else 0


class Agreement(NamedTuple):
    you: Rate
    ai: Rate  # of the spots in which it could play

    @property
    def marker(self) -> str:
        return default.entry()["marker"]


def groups_of(answers: RealAnswers) -> list[Group]:
    rows = (
        answers.order_by()
        .values_list("street", "facing", "your_kind", "pro_kind", "ai_kind", "ai_learned")
        .annotate(
            answers=Count("pk"),
            larger=Count("pk", filter=Q(your_to__gt=F("pro_to"))),
            smaller=Count("pk", filter=Q(your_to__lt=F("pro_to"))),
        )
    )
    return [Group(*row) for row in rows]


def total(groups: Iterable[Group]) -> int:
    return sum(group.answers for group in groups)


def score_of(groups: list[Group]) -> Agreement:
    played = [group for group in groups if group.ai_kind]
    return Agreement(
        you=Rate(total(g for g in groups if g.your_kind == g.pro_kind), total(groups)),
        ai=Rate(total(g for g in played if g.ai_kind == g.pro_kind), total(played)),
    )

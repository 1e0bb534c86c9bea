"""A player's record in the drills. Only recent answers are read, however long the history."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.timesince import timeuntil

from drills.makers import DRILLS
from drills.models import Answer, Review
from drills.plots import Plot, plot
from drills.preferences import level_in
from drills.reviews import due_reviews
from drills.rounds import REVIEW, ROUND_SIZE, round_or_404, round_path
from drills.spots import Drill
from poker.models import Player
from poker.web.batches import in_batches
from poker.web.merging import drop_repeats

RECENT = 20 * ROUND_SIZE


class Row(NamedTuple):
    round: str
    kind: str
    correct: bool | None
    milliseconds: int | None


class Score(NamedTuple):
    right: int
    scored: int
    seconds: float | None  # the median for one answer

    @property
    def accuracy(self) -> float | None:
        return self.right / self.scored if self.scored else None


class Weakness(NamedTuple):
    drill: Drill
    kind: str
    score: Score


@dataclass(frozen=True)
class Record:
    drill: Drill
    level: int
    score: Score
    accuracy: Plot
    speed: Plot


@dataclass(frozen=True)
class Summary:
    answers: int
    records: list[Record]
    weakest: Weakness | None
    due: int
    next_due: str | None  # how long until a review is due, if none is now


class Standing(NamedTuple):
    played: bool
    unfinished: str | None  # the address of the latest round, if it has questions left


def summary(player: Player) -> Summary | None:
    recent = {
        slug: [Row(*row) for row in _latest(player, slug).values_list(*Row._fields)[:RECENT]][::-1]
        for slug in DRILLS
    }
    records = [_record(player, DRILLS[slug], rows) for slug, rows in recent.items() if rows]
    if not records:
        return None
    due = due_reviews(player, timezone.now()).count()
    later = Review.objects.filter(player=player).order_by("due").values_list("due", flat=True)
    answers = Answer.objects.filter(player=player).count()
    soonest = None if due else later.first()
    next_due = timeuntil(soonest, depth=1) if soonest else None
    return Summary(answers, records, _weakest(recent), due, next_due)


def export(player: Player) -> dict[str, Any]:
    answers = Answer.objects.filter(player=player).order_by("id")
    fields = ("drill", "round", "number", "spot", "choice", "correct", "milliseconds", "answered")
    reviews = Review.objects.filter(player=player).order_by("id")
    return {
        "answers": in_batches(answers.values(*fields)),
        "reviews": in_batches(reviews.values("spot", "due", "card")),
    }


def merge(source: Player, target: Player) -> None:
    drop_repeats(Answer, source, target, "drill", "round", "number")


def standings(player: Player | None) -> dict[str, Standing]:
    """Where the player left each drill, and Review."""
    return {slug: standing(player, slug) for slug in (*DRILLS, REVIEW)}


def standing(player: Player | None, slug: str) -> Standing:
    latest = _latest(player, slug).values_list("round", "number").first() if player else None
    if latest is None:
        return Standing(played=False, unfinished=None)
    round = round_or_404(slug, latest[0])
    return Standing(True, round_path(round) if latest[1] < round.size else None)


def _latest(player: Player, slug: str) -> QuerySet[Answer]:
    return Answer.objects.filter(player=player, drill=slug).order_by("-id")


def _score(rows: Iterable[Row]) -> Score:
    rows = list(rows)
    marks = [row.correct for row in rows if row.correct is not None]
    times = [row.milliseconds / 1000 for row in rows if row.milliseconds is not None]
    return Score(sum(marks), len(marks), median(times) if times else None)


def _record(player: Player, drill: Drill, rows: list[Row]) -> Record:
    rounds = [_score(group) for _, group in groupby(rows, key=lambda row: row.round)]
    accuracies = [100 * score.accuracy for score in rounds if score.accuracy is not None]
    times = [score.seconds for score in rounds if score.seconds is not None]
    return Record(
        drill,
        level_in(drill, player),
        _score(rows),
        plot(accuracies, step=100),
        plot(times, step=5),
    )


def _weakest(recent: dict[str, list[Row]]) -> Weakness | None:
    by_kind: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for slug, rows in recent.items():
        for row in rows:
            if row.kind in DRILLS[slug].kinds:
                by_kind[slug, row.kind].append(row)
    kinds = [Weakness(DRILLS[slug], kind, _score(rows)) for (slug, kind), rows in by_kind.items()]
    missed = [kind for kind in kinds if kind.score.right < kind.score.scored]
    # Two imaginary right answers keep one slip from outranking a habit.
    return min(
        missed, key=lambda kind: (kind.score.right + 2) / (kind.score.scored + 2), default=None
    )

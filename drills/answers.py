"""Mark an answer and count it exactly once."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import resolve
from django.utils import timezone

from drills import reviews
from drills.makers import DRILLS
from drills.models import Answer
from drills.preferences import adjust_level
from drills.rounds import DealtRound, ReviewRound, Round, round_or_404
from drills.spots import Solution, Spot
from drills.tickets import Ticket
from poker.models import Player

Marks = dict[int, bool | None]  # by question number, for those that are answered


class Reply(NamedTuple):
    ticket: Ticket
    choice: str
    milliseconds: int | None
    answered: datetime


def solve(spot: Spot) -> Solution:
    return DRILLS[spot.drill].solve(spot)


def answers_in(round: Round, player: Player | None) -> QuerySet[Answer]:
    if player is None:
        return Answer.objects.none()
    return Answer.objects.filter(player=player, drill=round.slug, round=round.code)


def marks_in(round: Round, player: Player | None) -> Marks:
    return dict(answers_in(round, player).values_list("number", "correct"))


def record(player: Player, reply: Reply) -> Solution | None:
    """Store the answer and return the spot's solution; None if it was answered already."""
    address = resolve(reply.ticket.id).kwargs
    round, spot = round_or_404(address["slug"], address["code"]), reply.ticket.spot
    solution = solve(spot)  # outside the transaction, which holds SQLite's one write lock
    correct = solution.mark(reply.choice)
    with suppress(IntegrityError), transaction.atomic():  # a repeat undoes all of this
        if isinstance(round, ReviewRound):
            due = reviews.due_reviews(player, round.started).filter(pk=reply.ticket.review or 0)
            if not (review := due.select_for_update().first()):
                return None
            reviews.reschedule(review, correct is not False, timezone.now())
        elif correct is False:
            reviews.add_miss(player, spot, reply.answered)
        Answer.objects.create(
            player=player,
            drill=round.slug,
            round=round.code,
            number=address["number"],
            kind=spot.kind,
            spot=spot.to_json(),
            choice=reply.choice,
            correct=correct,
            milliseconds=reply.milliseconds,
            answered=reply.answered,
        )
        if isinstance(round, DealtRound) and address["number"] == round.size:
            marks = marks_in(round, player).values()
            adjust_level(player, round, [mark for mark in marks if mark is not None])
        return solution
    return None

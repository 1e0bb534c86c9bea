"""Missed spots return: at once, then at the growing intervals that FSRS chooses."""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from fsrs import Card, Rating, Scheduler

from drills.models import Review
from drills.spots import Spot
from poker.models import Player

# One short step: a spot missed again is back in ten minutes, and one got right, in days.
_SCHEDULER = Scheduler(learning_steps=[timedelta(minutes=10)])


def due_reviews(player: Player | None, by: datetime) -> QuerySet[Review]:
    """The longest overdue first."""
    if player is None:
        return Review.objects.none()
    return Review.objects.filter(player=player, due__lte=by).order_by("due", "id")


def add_miss(player: Player, spot: Spot, missed: datetime) -> None:
    Review.objects.create(player=player, spot=spot.to_json(), due=missed)


def adopt(player: Player, spot: Spot, now: datetime) -> None:
    """A spot that the player asks for. If Review has it already, it is only made due."""
    if not Review.objects.filter(player=player, spot=spot.to_json()).update(due=now):
        add_miss(player, spot, now)


def reschedule(review: Review, remembered: bool, now: datetime) -> None:
    card = Card.from_dict(review.card) if review.card else Card(card_id=review.pk)
    card, _ = _SCHEDULER.review_card(card, Rating.Good if remembered else Rating.Again, now)
    review.card, review.due = card.to_dict(), card.due
    review.save(update_fields=["card", "due"])

"""The equity that was shown against the true equity, at a player's own showdowns."""

from typing import NamedTuple

from django.db.models import Avg, Count, F, QuerySet
from django.db.models.functions import Floor, Least

from poker.yourhands.models import CountedDecision

_BANDS = 5


class Band(NamedTuple):
    decisions: int
    shown: float
    true: float


def trust_of(decisions: QuerySet[CountedDecision]) -> list[Band]:
    bands = (
        decisions.filter(actual_equity__isnull=False)
        .values(band=Least(Floor(F("equity") * _BANDS), _BANDS - 1.0))
        .annotate(count=Count("pk"), shown=Avg("equity"), true=Avg("actual_equity"))
        .order_by("band")
    )
    return [Band(band["count"], band["shown"], band["true"]) for band in bands]

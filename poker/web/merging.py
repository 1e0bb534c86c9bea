"""For a feature's `merge`: clearing the way for one player's rows to join another's."""

from typing import Any

from django.db.models import Exists, F, Model, OuterRef, QuerySet

from poker.models import Player

_OUT_OF_THE_WAY = 10**9


def drop_repeats(model: type[Model], source: Player, target: Player, *fields: str) -> None:
    """Delete the source's rows that agree with one of the target's in all of these fields."""
    rows = model._default_manager
    twin = rows.filter(player=target, **{field: OuterRef(field) for field in fields})
    rows.filter(Exists(twin), player=source).delete()


def renumber(rows: QuerySet[Any], by: int) -> None:
    """Add to the rows' `number`, in two steps since its uniqueness is checked row by row."""
    rows.update(number=F("number") + _OUT_OF_THE_WAY)
    rows.update(number=F("number") - _OUT_OF_THE_WAY + by)

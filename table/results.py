"""A player's results, summed by the database in one pass however many hands there are."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, sqrt
from typing import NamedTuple

from django.db.models import Count, F, FloatField, Q, Sum
from django.db.models.functions import Cast

from poker.measured import measured_rates
from poker.models import Player
from poker.stakes import BIG_BLIND, FULL_STACK
from table.graph import Graph, graph_of
from table.models import DealtHand

GRAPH_POINTS = 200

_Z_95 = 1.96


class WinRate(NamedTuple):
    """In big blinds: the total, and the rate for 100 hands with half its 95% interval."""

    total: float
    rate: float
    margin: float

    @property
    def is_telling(self) -> bool:
        return abs(self.rate) > self.margin


class Habit(NamedTuple):
    name: str
    meaning: str
    yours: float | None  # None before the first pre-flop decision
    professionals: float


@dataclass(frozen=True)
class Results:
    hands: int
    won: WinRate
    adjusted: WinRate
    luck: float  # big blinds won beyond the player's equity in all-in pots
    decisions: int  # the hands with a pre-flop decision
    habits: tuple[Habit, Habit]
    graph: Graph


def results_of(player: Player) -> Results | None:
    """None until a hand is over."""
    finished = DealtHand.objects.finished()
    newest = finished.newest_of(player)
    if newest is None:
        return None
    net = Cast("net", FloatField())  # a large pot's square is too much for PostgreSQL's integer
    runs = list(
        finished.filter(player=player)
        .values(run=(F("number") - 1) / ceil(newest.number / GRAPH_POINTS))
        .annotate(
            hands=Count("number"),
            won=Sum(net),
            won_squared=Sum(net * net),
            fair=Sum("adjusted"),
            fair_squared=Sum(F("adjusted") * F("adjusted")),
            decisions=Count("voluntary"),
            played=Count("number", filter=Q(voluntary=True)),
            raises=Count("number", filter=Q(raised=True)),
        )
        .order_by("run")
        .values_list(
            "hands", "won", "won_squared", "fair", "fair_squared", "decisions", "played", "raises"
        )
    )
    hands, won, won_squared, fair, fair_squared, decisions, played, raises = zip(*runs, strict=True)
    count, decided = sum(hands), sum(decisions)
    return Results(
        hands=count,
        won=win_rate(count, sum(won), sum(won_squared)),
        adjusted=win_rate(count, sum(fair), sum(fair_squared)),
        luck=(sum(won) - sum(fair)) / BIG_BLIND,
        decisions=decided,
        habits=_habits(decided, sum(played), sum(raises)),
        graph=graph_of([0, *accumulate(hands)], _running(won), _running(fair)),
    )


def win_rate(hands: int, chips: float, chips_squared: float) -> WinRate:
    """From the sum of the results and the sum of their squares.

    A short run has often met no big pot, and its spread alone would make the margin far too
    small. So the spread counts one more hand, in which a whole stack changed sides.
    """
    variance = (chips_squared - chips * chips / hands + FULL_STACK**2) / hands
    per_hundred = 100 / BIG_BLIND
    margin = _Z_95 * sqrt(variance / hands) * per_hundred
    return WinRate(chips / BIG_BLIND, chips / hands * per_hundred, margin)


def _running(chips: Sequence[float]) -> list[float]:
    return [0.0, *(total / BIG_BLIND for total in accumulate(chips))]


def _habits(decisions: int, played: int, raised: int) -> tuple[Habit, Habit]:
    theirs = measured_rates().habits
    plays, raises = (count / decisions if decisions else None for count in (played, raised))
    return (
        Habit("Played by choice", "called or raised pre-flop (VPIP)", plays, theirs.voluntary),
        Habit("Raised", "raised pre-flop (PFR)", raises, theirs.raised),
    )

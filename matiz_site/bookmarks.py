"""Where a player left each part of Matiz."""

from dataclasses import dataclass

from django.utils import timezone

from drills.overview import OpenRound, open_rounds
from drills.reviews import due_reviews
from poker.models import Player
from realhands.models import RealAnswer
from realhands.rounds import Marks, current_marks
from table.models import DealtHand


@dataclass(frozen=True)
class Bookmarks:
    round: OpenRound | None  # of the unfinished rounds, the one last played
    reviews_due: int
    hand: DealtHand | None  # the newest at the Table, over or not
    real_round: Marks


def bookmarks_of(player: Player) -> Bookmarks:
    return Bookmarks(
        round=next(iter(open_rounds(player)), None),
        reviews_due=due_reviews(player, timezone.now()).count(),
        hand=DealtHand.objects.newest_of(player),
        real_round=current_marks(RealAnswer.objects.of(player)),
    )

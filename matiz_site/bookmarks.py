"""Where a player left each part of Matiz."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils import timezone

from drills.makers import DRILLS
from drills.models import Answer
from drills.progress import standing
from drills.reviews import due_reviews
from poker.models import Player
from realhands.models import RealAnswer
from realhands.rounds import Marks, current_marks
from table.models import DealtHand


class OpenRound(NamedTuple):
    drill_name: str
    path: str


@dataclass(frozen=True)
class Bookmarks:
    round: OpenRound | None  # of the unfinished rounds, the one last played
    reviews_due: int
    hand: DealtHand | None  # the newest at the Table, over or not
    real_round: Marks


def bookmarks_of(player: Player) -> Bookmarks:
    return Bookmarks(
        round=_open_round(player),
        reviews_due=due_reviews(player, timezone.now()).count(),
        hand=DealtHand.objects.newest_of(player),
        real_round=current_marks(RealAnswer.objects.of(player)),
    )


def _open_round(player: Player) -> OpenRound | None:
    paths = {slug: path for slug in DRILLS if (path := standing(player, slug).unfinished)}
    if not paths:
        return None
    answers = Answer.objects.filter(player=player)
    latest = max(paths, key=lambda slug: answers.filter(drill=slug).latest("id").id)
    return OpenRound(DRILLS[latest].name, paths[latest])

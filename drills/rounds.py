"""A round is named by its link and stored nowhere, so anyone with the link gets the same ten."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from django.http import Http404
from django.urls import reverse

from drills.makers import DRILLS
from drills.reviews import due_reviews
from drills.spots import Brief, Drill, Spot
from drills.tickets import Ticket
from poker.models import Player

ROUND_SIZE = 10
REVIEW = "review"

_DEALT_CODE = re.compile(r"([123])([bm])-([0-9a-f]{12})(?:-([a-z-]{1,20}))?")
_REVIEW_CODE = re.compile(r"([1-9]|10)-([1-9][0-9]{15})")
_EPOCH, _TICK = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


@dataclass(frozen=True)
class DealtRound:
    drill: Drill
    level: int
    measured: bool
    seed: str
    focus: str = ""  # one of the drill's kinds; anything else, such as a retired one, means all

    size = ROUND_SIZE

    @property
    def slug(self) -> str:
        return self.drill.slug

    @property
    def name(self) -> str:
        return self.drill.name

    @property
    def edition(self) -> str:
        """The start of the code, which says what the player's settings were."""
        return f"{self.level}{'m' if self.measured else 'b'}"

    @property
    def code(self) -> str:
        return "-".join(filter(None, (self.edition, self.seed, self.focus)))

    def has_more(self, player: Player | None) -> bool:
        return True

    def ticket(self, number: int, player: Player | None = None) -> Ticket:
        """Deal one question. The kinds take turns, so that a round covers them all."""
        kinds = [self.focus] if self.focus in self.drill.kinds else list(self.drill.kinds)
        Random(self.seed).shuffle(kinds)
        brief = Brief(kinds[number % len(kinds)], self.level, self.measured)
        spot = self.drill.deal(Random(f"{self.seed} {number}"), brief)
        return Ticket(question_path(self, number), spot)


@dataclass(frozen=True)
class ReviewRound:
    """The player's spots that were due when it started. Answering one moves it out of those."""

    size: int
    started: datetime

    slug = REVIEW
    name = "Review"
    drill = None

    @property
    def code(self) -> str:
        return f"{self.size}-{(self.started - _EPOCH) // _TICK}"

    def has_more(self, player: Player | None) -> bool:
        """It runs out early if a round in another tab has reviewed the rest."""
        return due_reviews(player, self.started).exists()

    def ticket(self, number: int, player: Player | None) -> Ticket | None:
        review = due_reviews(player, self.started).first()
        if review is None:
            return None
        return Ticket(question_path(self, number), Spot.from_json(review.spot), review.pk)


Round = DealtRound | ReviewRound


def new_seed() -> str:
    return secrets.token_hex(6)


def drill_or_404(slug: str) -> Drill:
    if slug not in DRILLS:
        raise Http404
    return DRILLS[slug]


def round_or_404(slug: str, code: str) -> Round:
    if slug == REVIEW and (match := _REVIEW_CODE.fullmatch(code)):
        return ReviewRound(int(match[1]), _EPOCH + int(match[2]) * _TICK)
    drill = drill_or_404(slug)
    if match := _DEALT_CODE.fullmatch(code):
        level, ranges, seed, focus = match.groups("")
        return DealtRound(drill, int(level), ranges == "m", seed, focus)
    raise Http404


def round_path(round: Round) -> str:
    return reverse("drills:round", args=[round.slug, round.code])


def question_path(round: Round, number: int) -> str:
    return reverse("drills:question", args=[round.slug, round.code, number])

"""A round is named by its code and stored nowhere, so the same code always deals the same hands."""

import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from django.http import Http404
from django.urls import reverse

from drills.levels import Bar, LevelChange, changes_from
from drills.makers import DRILLS, read_spot
from drills.models import Review
from drills.reviews import due_reviews
from drills.spots import LEVELS, AnyDrill, Brief
from drills.tickets import Place, Ticket
from poker.models import Player

ROUND_SIZE, TODAY_SIZE = 10, 20  # Today has its reviews besides
REVIEW, TODAY, PLACEMENT = "review", "today", "placement"

_SEED = "([0-9a-f]{12})"
_DRILL_CODE = re.compile(rf"([123])([bm])-{_SEED}(?:-([a-z-]{{1,20}}))?")
_REVIEW_CODE = re.compile(r"([1-9]|10)-([1-9][0-9]{15})")
_TODAY_CODE = re.compile(
    rf"((?:[0-3][a-z-]{{1,20}}){{1,4}})_([bm])((?:_[0-9]{{1,10}}){{0,5}})-{_SEED}"
)
_PLACEMENT_CODE = re.compile(f"3-{_SEED}")
_EPOCH, _TICK = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


class RoundPart(NamedTuple):
    """A drill as a round deals it."""

    drill: AnyDrill
    level: int
    new: bool = False  # its lesson comes before its first question


class Round(ABC):
    @property
    @abstractmethod
    def series(self) -> str:
        """A drill's key, or REVIEW, TODAY or PLACEMENT."""

    @property
    def name(self) -> str:
        return self.series.capitalize()

    @property
    @abstractmethod
    def code(self) -> str: ...

    @property
    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def ticket(self, number: int, player: Player | None = None) -> Ticket | None:
        """None if the round has run out."""

    @property
    def slug(self) -> str:
        return self.series

    @property
    def edition(self) -> str:
        """The code without its seed: what the player's settings and plan were."""
        return self.code.rpartition("-")[0]

    @property
    def numbers(self) -> range:
        return range(1, self.size + 1)

    @property
    def path(self) -> str:
        return reverse("drills:round", args=[self.slug, self.code])

    def question_path(self, number: int) -> str:
        return f"{self.path}{number}/"

    @property
    def is_graded(self) -> bool:
        """Whether its practice counts towards levels and fluency."""
        return True

    def has_more(self, player: Player | None) -> bool:
        return True

    def part(self, number: int) -> RoundPart | None:
        """What a question is dealt from; None if it is a missed spot."""
        return None

    def introduces(self, number: int) -> bool:
        """Whether this is the first question of a skill that is new to the player."""
        part = self.part(number)
        return bool(part and part.new and part not in map(self.part, range(1, number)))

    def numbers_by_drill(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number in self.numbers:
            if part := self.part(number):
                numbers.setdefault(part.drill.key, []).append(number)
        return numbers

    def level_changes(self) -> Iterator[LevelChange]:
        for numbers in self.numbers_by_drill().values():
            if self.is_graded and (part := self.part(numbers[0])):
                yield from changes_from(part.drill, part.level, numbers)

    def place(self, number: int) -> Place:
        return Place(self.series, self.code, number)

    def _repeat(self, number: int, review: Review) -> Ticket:
        return Ticket(self.place(number), read_spot(review.spot), review.pk)

    def _deal(self, number: int, seed: str, drill: AnyDrill, brief: Brief) -> Ticket:
        return Ticket(self.place(number), drill.deal(Random(f"{seed} {number}"), brief))


def _kind(drill: AnyDrill, seed: str, turn: int) -> str:
    """The kinds take turns, so that a round covers them all."""
    kinds = list(drill.kinds)
    Random(seed).shuffle(kinds)
    return kinds[turn % len(kinds)]


@dataclass(frozen=True)
class DrillRound(Round):
    drill: AnyDrill
    level: int
    measured: bool
    seed: str
    focus: str = ""  # one of the drill's kinds; anything else, such as a retired one, means all

    size = ROUND_SIZE

    @property
    def series(self) -> str:
        return self.drill.key

    @property
    def slug(self) -> str:
        return self.drill.slug

    @property
    def name(self) -> str:
        return self.drill.name

    @property
    def code(self) -> str:
        edition = f"{self.level}{'m' if self.measured else 'b'}"
        return "-".join(filter(None, (edition, self.seed, self.focus)))

    @property
    def is_graded(self) -> bool:
        """Choosing the kind of hand gives much of the answer away: a gutshot has four outs."""
        return self.focus not in self.drill.kinds

    def part(self, number: int) -> RoundPart:
        return RoundPart(self.drill, self.level)

    def ticket(self, number: int, player: Player | None = None) -> Ticket:
        drill = self.drill
        kind = self.focus if self.focus in drill.kinds else _kind(drill, self.seed, number)
        return self._deal(number, self.seed, drill, Brief(kind, self.level, self.measured))


@dataclass(frozen=True)
class ReviewRound(Round):
    """The player's spots that were due when it started. Answering one moves it out of those."""

    due: int
    started: datetime

    series = REVIEW

    @property
    def size(self) -> int:
        return self.due

    @property
    def code(self) -> str:
        return f"{self.due}-{(self.started - _EPOCH) // _TICK}"

    def has_more(self, player: Player | None) -> bool:
        """It runs out early if a round in another tab has reviewed the rest."""
        return due_reviews(player, self.started).exists()

    def ticket(self, number: int, player: Player | None = None) -> Ticket | None:
        review = due_reviews(player, self.started).first()
        return self._repeat(number, review) if review else None


@dataclass(frozen=True)
class TodayRound(Round):
    """A few skills and the missed spots that are due, shuffled together."""

    parts: tuple[RoundPart, ...]
    reviews: tuple[int, ...]
    measured: bool
    seed: str

    series = TODAY

    @property
    def size(self) -> int:
        return TODAY_SIZE + len(self.reviews)

    @property
    def code(self) -> str:
        """Level 0 is a new skill."""
        parts = "".join(f"{0 if part.new else part.level}{part.drill.key}" for part in self.parts)
        words = [parts, "m" if self.measured else "b", *map(str, self.reviews)]
        return f"{'_'.join(words)}-{self.seed}"

    @cached_property
    def _order(self) -> list[RoundPart | int]:
        """Each skill has its first two hands together, in the order taught, to follow a lesson."""
        taught = sorted(self.parts, key=lambda part: list(DRILLS).index(part.drill.key))
        opening = [part for part in taught for _ in range(2)]
        mixed: list[RoundPart | int] = [
            *islice(cycle(taught), TODAY_SIZE - len(opening)),
            *self.reviews,
        ]
        return [*opening, *Random(self.seed).sample(mixed, len(mixed))]

    def part(self, number: int) -> RoundPart | None:
        source = self._order[number - 1]
        return source if isinstance(source, RoundPart) else None

    def ticket(self, number: int, player: Player | None = None) -> Ticket:
        source = self._order[number - 1]
        if not isinstance(source, RoundPart):
            if review := Review.objects.filter(player=player, pk=source).first():
                return self._repeat(number, review)
            source = self.parts[0]  # the round is someone else's
        kind = _kind(source.drill, self.seed, self._order[:number].count(source))
        return self._deal(number, self.seed, source.drill, Brief(kind, source.level, self.measured))


@dataclass(frozen=True)
class PlacementRound(Round):
    """One hand of each drill at its top level."""

    seed: str

    series = PLACEMENT
    size = len(DRILLS)

    @property
    def code(self) -> str:
        return f"{LEVELS[-1]}-{self.seed}"

    def part(self, number: int) -> RoundPart:
        return RoundPart(list(DRILLS.values())[number - 1], LEVELS[-1])

    def ticket(self, number: int, player: Player | None = None) -> Ticket:
        drill, level, _ = self.part(number)
        return self._deal(number, self.seed, drill, Brief(_kind(drill, self.seed, 0), level))

    def level_changes(self) -> Iterator[LevelChange]:
        """A right answer may be a guess, so it skips a skill only if half of all are right."""
        for number in self.numbers:
            drill, level, _ = self.part(number)
            bars = [Bar([number], least=1), Bar(self.numbers, least=0.5)]
            yield LevelChange(drill, LEVELS[0], level, True, bars)


def new_seed() -> str:
    return secrets.token_hex(6)


def drill_or_404(slug: str) -> AnyDrill:
    for drill in DRILLS.values():
        if drill.slug == slug:
            return drill
    raise Http404


def round_or_404(slug: str, code: str) -> Round:
    series = slug if slug in (REVIEW, TODAY, PLACEMENT) else drill_or_404(slug).key
    if round := round_of(series, code):
        return round
    raise Http404


def round_of(series: str, code: str) -> Round | None:
    if series in DRILLS and (match := _DRILL_CODE.fullmatch(code)):
        level, ranges, seed, focus = match.groups("")
        return DrillRound(DRILLS[series], int(level), ranges == "m", seed, focus)
    if series == REVIEW and (match := _REVIEW_CODE.fullmatch(code)):
        return ReviewRound(int(match[1]), _EPOCH + int(match[2]) * _TICK)
    if series == TODAY and (match := _TODAY_CODE.fullmatch(code)):
        return _today(*match.groups())
    if series == PLACEMENT and (match := _PLACEMENT_CODE.fullmatch(code)):
        return PlacementRound(match[1])
    return None


def _today(skills: str, ranges: str, reviews: str, seed: str) -> TodayRound | None:
    levels = {key: int(level) for level, key in re.findall(r"(\d)(\D+)", skills)}
    if not levels.keys() <= DRILLS.keys():
        return None
    parts = (RoundPart(DRILLS[key], level or LEVELS[0], not level) for key, level in levels.items())
    return TodayRound(tuple(parts), tuple(map(int, reviews.split("_")[1:])), ranges == "m", seed)

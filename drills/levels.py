"""A player's level in each drill, and what in a round moves it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from drills.spots import LEVELS, AnyDrill
from poker.models import Player

UP, DOWN = 0.8, 0.4  # shares answered rightly

Marks = Mapping[int, bool | None]  # by question number, for those that are answered


class Bar(NamedTuple):
    """Of these questions, between these shares of the scored ones must be right."""

    numbers: Sequence[int]
    least: float = 0
    most: float = 1

    def is_met_by(self, marks: Marks) -> bool:
        scored = [mark for number in self.numbers if (mark := marks.get(number)) is not None]
        return bool(scored) and self.least <= sum(scored) / len(scored) <= self.most


class LevelChange(NamedTuple):
    """What a finished round earns if it meets every bar. As data, it also works offline."""

    drill: AnyDrill
    played: int
    level: int
    up: bool
    bars: Sequence[Bar]

    def is_earned_by(self, marks: Marks) -> bool:
        return all(bar.is_met_by(marks) for bar in self.bars)


def changes_from(drill: AnyDrill, level: int, numbers: Sequence[int]) -> Iterator[LevelChange]:
    """The two that can follow from these questions, played at this level."""
    yield LevelChange(drill, level, min(level + 1, LEVELS[-1]), True, [Bar(numbers, least=UP)])
    yield LevelChange(drill, level, max(level - 1, LEVELS[0]), False, [Bar(numbers, most=DOWN)])


def level_in(drill: AnyDrill, player: Player | None) -> int:
    return int(player.preferences.get(_key(drill), LEVELS[0])) if player else LEVELS[0]


def set_level(player: Player, drill: AnyDrill, level: int) -> None:
    player.prefer(**{_key(drill): level})


def change_level(player: Player, change: LevelChange) -> None:
    """A good round never lowers the level, nor a poor one raises it."""
    limit = max if change.up else min
    set_level(player, change.drill, limit(level_in(change.drill, player), change.level))


def _key(drill: AnyDrill) -> str:
    return f"drills_level_{drill.key}"

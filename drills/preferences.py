"""How a player's next round is dealt: their level in each drill, and whose ranges they face."""

from collections.abc import Collection

from drills.rounds import DealtRound, new_seed
from drills.spots import LEVELS, Drill
from poker.models import Player

_UP, _DOWN = 0.8, 0.4  # shares of a round answered rightly


def level_in(drill: Drill, player: Player | None) -> int:
    return int(player.preferences.get(_level_key(drill), LEVELS[0])) if player else LEVELS[0]


def prefers_measured(player: Player | None) -> bool:
    return bool(player and player.preferences.get("drills_measured"))


def choose_measured(player: Player, measured: bool) -> None:
    player.prefer(drills_measured=measured)


def next_round(
    drill: Drill, player: Player | None, level: int | None = None, focus: str = ""
) -> DealtRound:
    measured = drill.stage == 2 and prefers_measured(player)
    return DealtRound(drill, level or level_in(drill, player), measured, new_seed(), focus)


def adjust_level(player: Player, round: DealtRound, marks: Collection[bool]) -> None:
    """After a finished round. A good one never lowers the level, nor a poor one raises it."""
    level = level_in(round.drill, player)
    if marks and sum(marks) >= _UP * len(marks):
        player.prefer(**{_level_key(round.drill): max(level, min(round.level + 1, LEVELS[-1]))})
    elif marks and sum(marks) <= _DOWN * len(marks):
        player.prefer(**{_level_key(round.drill): min(level, max(round.level - 1, LEVELS[0]))})


def _level_key(drill: Drill) -> str:
    return f"drills_level_{drill.slug}"

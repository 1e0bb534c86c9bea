"""Everything that the table picture, the log and the replayer draw for one hand."""

from typing import NamedTuple

from poker.display.log import LogLine, log_lines
from poker.display.onlooker import Onlooker
from poker.display.outcome import Outcome, outcome_of
from poker.display.scenes import Scene, scenes_of
from poker.engine.rules.hand import Hand


class Story(NamedTuple):
    scenes: list[Scene]  # the last is the hand as it stands
    lines: list[LogLine]
    outcome: Outcome | None  # None until the hand is over


def story_of(hand: Hand, onlooker: Onlooker, after: int | None = 0) -> Story:
    """The whole log, with the scenes that follow step `after`. None draws the last scene alone."""
    outcome = outcome_of(hand, onlooker) if hand.over else None
    start = len(hand.log) if after is None else after
    return Story(
        scenes_of(hand, onlooker, outcome, start), log_lines(hand, onlooker, outcome), outcome
    )

"""What the counting methods share: who leads, and the table of outcomes that each one fills.

An *outcome* is how many players you share the pot with, yourself included: 1 is a win, 2 a
two-way tie, and LOST is none of it. A method returns, for each combo of one range, a row of
OUTCOMES weights.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.scores import score_on

LOST: Final = 0
WON: Final = 1
OUTCOMES: Final = 7

# Where you sit in a count, if not among the known hands (which are numbered from 0).
YOU_ARE_COUNTED: Final = -1  # yours is the range whose combos get the rows
YOU_ARE_FACED: Final = -2  # yours is the range that those combos face


@final
class Lead:
    """The best score among the hands seen so far, how many hold it, and whether you do."""

    def __init__(self) -> None:
        self.best: i64 = 0
        self.holders: i64 = 0
        self.yours = False

    def see(self, score: i64, is_yours: bool) -> None:
        if score > self.best:
            self.best, self.holders, self.yours = score, 1, is_yours
        elif score == self.best:
            self.holders += 1
            self.yours = self.yours or is_yours

    def start(self, known: vec[i64], you: i64, row: i64, suit: i64, suited: i64) -> None:
        """Begin again with the known hands on another board."""
        self.best, self.holders, self.yours = 0, 0, False
        for seat in range(len(known)):
            self.see(score_on(row, suit, suited, known[seat]), seat == you)

    def outcome(self) -> i64:
        """Your outcome if the last hand is below the best, or there is none."""
        return self.holders if self.yours else i64(LOST)

    def outcome_if_equalled(self, by_you: bool) -> i64:
        return self.holders + 1 if self.yours or by_you else i64(LOST)


def outcome_if_beaten(by_you: bool) -> i64:
    return i64(WON) if by_you else i64(LOST)

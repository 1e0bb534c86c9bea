"""Every spot in the recorded hands, with the few facts that the filters ask about."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from poker.engine.cards.combos import CELL, CELLS, combo_of
from poker.engine.rules.actions import FOLD, PREFLOP, SEAT_NAMES, is_aggressive
from poker.histories.recorded.hands import HELD_OUT, RESEARCH_AI, RecordedHands
from realhands.spots import faces_a_bet

POT_LIMITS = (1_000, 3_000)  # in chips: where medium and large pots begin

# A fold is obvious when the Pros fold that starting hand, in that situation, at least this often.
OBVIOUS = 0.95
OBVIOUS_WEIGHT = 0.04  # beside 1 for any other spot

_NO_OPENING = 0
_ROW = np.dtype(
    [
        ("hand", np.uint16),
        ("decision", np.uint8),
        ("street", np.uint8),
        ("seat", np.uint8),
        ("pot", np.uint8),
        ("facing", np.bool_),
        ("opening", np.uint16),
        ("folded", np.bool_),
    ]
)

Places = NDArray[np.intp]  # rows of the catalogue


@dataclass(frozen=True)
class Filters:
    """None lets anything through."""

    street: int | None = None
    seat: int | None = None
    pot: int | None = None  # 0, 1 or 2: small, medium or large
    facing: int | None = None  # 1 with a bet or raise to answer, else 0
    unseen: bool = False  # only the hands that Matiz AI never saw
    every_fold: bool = False  # obvious folds as often as they were dealt


class Catalogue:
    def __init__(self, hands: RecordedHands) -> None:
        rows = np.fromiter(_rows(hands), _ROW)
        self._columns = {name: rows[name].copy() for name in ("street", "seat", "pot", "facing")}
        self.hands, self.decisions = rows["hand"].copy(), rows["decision"].copy()
        self.obvious = _obvious(rows["opening"], rows["folded"])

    def matching(self, filters: Filters) -> Places:
        keep = self.hands <= HELD_OUT if filters.unseen else np.ones(len(self.hands), np.bool_)
        for name, column in self._columns.items():
            if (wanted := getattr(filters, name)) is not None:
                keep &= column == wanted
        return np.flatnonzero(keep)


@lru_cache(maxsize=1)
def catalogue_of(hands: RecordedHands) -> Catalogue:
    return Catalogue(hands)


def _rows(hands: RecordedHands) -> Iterator[tuple[int, ...]]:
    for recorded in hands:
        acted: set[int] = set()
        raises = 0
        for decision, action in enumerate(recorded.replay().actions, 1):
            seat = action.seat
            if recorded.players[seat] != RESEARCH_AI:
                first = action.street == PREFLOP and seat not in acted
                yield (
                    recorded.number + 1,
                    decision,
                    action.street,
                    seat,
                    bisect(POT_LIMITS, action.pot),
                    faces_a_bet(action),
                    _opening(seat, raises, recorded.holes[seat]) if first else _NO_OPENING,
                    action.kind == FOLD,
                )
            acted.add(seat)
            raises += is_aggressive(action)


def _opening(seat: int, raises: int, hole: tuple[int, ...]) -> int:
    """One number for each seat and starting hand, after no raise, one raise, or more."""
    return 1 + (min(raises, 2) * len(SEAT_NAMES) + seat) * CELLS + CELL[combo_of(*hole)]


def _obvious(openings: NDArray[np.uint16], folded: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """By the situation, not by the move made: dropping only the folds would give the rest away."""
    usually_folded = np.bincount(openings, folded) >= OBVIOUS * np.bincount(openings)
    usually_folded[_NO_OPENING] = False
    return usually_folded[openings]

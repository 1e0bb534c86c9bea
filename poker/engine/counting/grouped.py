"""One range against known hands, counting runouts that score alike only once.

The first pass ignores suits: it deals each choice of ranks once, and multiplies by the number of
ways to deal it. Then each suit that could make a flush has a pass of its own, over just the
runouts that bring enough of it, which moves those whose outcome a flush changes.
"""

from math import comb
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.cards.deck import bit, card_of
from poker.engine.cards.scores import (
    FLUSH_SCORES,
    NEXT_ROW,
    NO_SUIT,
    PLAIN_SCORES,
    RANK_PAIRS,
    SET_SIZE,
    SUITED_RANKS,
    Board,
)
from poker.engine.counting.lookalikes import (
    CLASS_RANK_PAIR,
    CLASS_SUITED,
    FIRST_SLOT,
    IN_SUIT,
    OFF_SUIT,
    SECOND_OFF_SUIT,
    SECOND_SLOT,
    SLOTS,
    classes_in,
)
from poker.engine.counting.winners import EVERYONE, Known, joined, lead_of
from poker.engine.ranges.range import Range

# By the cards of one rank left in the deck (0 to 4), and how many of them a runout takes: the ways
# to take them, and the share of those ways that remain when a hand holds one of the cards.
_TAKINGS: Final = [(left, taken) for left in range(5) for taken in range(5)]
_WAYS: Final = vec[float]([float(comb(left, taken)) for left, taken in _TAKINGS])
_KEPT: Final = vec[float]([max(left - taken, 0) / max(left, 1) for left, taken in _TAKINGS])


def count_grouped(
    hands: Range, seat: i64, known: Known, board: Board, seen: i64, to_come: i64
) -> vec[float]:
    """The runouts by winners, for each combo of `hands`, none of which holds a seen card."""
    rows = vec[float]([0.0] * (len(hands.combos) * known.columns))
    for suit in range(i64(NO_SUIT + 1)):
        if suit == NO_SUIT or SET_SIZE[board.ranks_in(suit)] + to_come >= 3:
            _Pass(hands, seat, known, seen, suit).add_to(rows, board, to_come)
    # Every true count is whole, so this clears what the fractions in `kept` left behind.
    return vec[float]([float(i64(count + 0.5)) for count in rows])


@final
class _Pass:
    """The runouts, grouped by their ranks and by which of those ranks are of one suit."""

    def __init__(self, hands: Range, seat: i64, known: Known, seen: i64, suit: i64) -> None:
        self.known = known
        self.seat = seat
        self.suit = suit
        self.classes, self.places = classes_in(hands, suit)
        self.counts = vec[float]([0.0] * (len(self.classes) * known.columns))

        # What is left of the deck: the ranks in the suit, and how many others of each rank.
        self.in_suit: i64 = 0
        self.off_suit = vec[i64]([0] * 13)
        for rank in range(i64(13)):
            for other in range(i64(4)):
                if seen & bit(card_of(rank, other)):
                    continue
                if other == suit:
                    self.in_suit |= bit(rank)
                else:
                    self.off_suit[rank] += 1

        # By slot: the share of the current group's runouts that a hand holding such a card keeps.
        self.kept = vec[float]([1.0] * SLOTS)

        # The fewest cards of the suit with which a board gives anyone a flush.
        most_held = SET_SIZE[CLASS_SUITED[self.classes[0]]]
        for combo in known.combos:
            most_held = max(most_held, SET_SIZE[SUITED_RANKS[suit * COMBOS + combo]])
        self.needed = i64(0) if suit == NO_SUIT else 5 - most_held

    def add_to(self, rows: vec[float], board: Board, to_come: i64) -> None:
        self._deal_in_suit(0, to_come, board.row, board.ranks_in(self.suit))
        places, counts, columns = self.places, self.counts, self.known.columns
        for index in range(len(places)):
            counted = places[index] * columns
            for winners in range(columns):
                rows[index * columns + winners] += counts[counted + winners]

    def _deal_in_suit(self, lowest: i64, to_come: i64, row: i64, suited: i64) -> None:
        short = self.needed - SET_SIZE[suited]
        if short <= 0:
            self._deal_off_suit(0, to_come, row, suited, 1.0)
        if to_come == 0 or short > to_come:
            return
        for rank in range(lowest, 13):
            if self.in_suit & bit(rank):
                self.kept[IN_SUIT + rank] = 0.0
                after = NEXT_ROW[row * 13 + rank]
                self._deal_in_suit(rank + 1, to_come - 1, after, suited | bit(rank))
                self.kept[IN_SUIT + rank] = 1.0

    def _deal_off_suit(self, lowest: i64, to_come: i64, row: i64, suited: i64, ways: float) -> None:
        if to_come == 0:
            if self.suit == NO_SUIT:
                self._count_plain(row, ways)
            else:
                self._move_flushes(row, suited, ways)
            return
        kept = self.kept
        for rank in range(lowest, 13):
            left, after = self.off_suit[rank], row
            for taken in range(i64(1), min(left, to_come) + 1):
                after, choices = NEXT_ROW[after * 13 + rank], ways * _WAYS[left * 5 + taken]
                kept[OFF_SUIT + rank] = _KEPT[left * 5 + taken]
                kept[SECOND_OFF_SUIT + rank] = _KEPT[(left - 1) * 5 + taken]
                self._deal_off_suit(rank + 1, to_come - taken, after, suited, choices)
            kept[OFF_SUIT + rank] = 1.0
            kept[SECOND_OFF_SUIT + rank] = 1.0

    def _count_plain(self, row: i64, ways: float) -> None:
        counts, kept, seat, columns = self.counts, self.kept, self.seat, self.known.columns
        lead = self.known.lead_on(row, NO_SUIT, 0)
        row_of_counts: i64 = 0
        for index in self.classes:
            score = i64(PLAIN_SCORES[row * RANK_PAIRS + CLASS_RANK_PAIR[index]])
            runouts = ways * kept[FIRST_SLOT[index]] * kept[SECOND_SLOT[index]]
            counts[row_of_counts + (joined(lead, lead_of(score, seat)) & EVERYONE)] += runouts
            row_of_counts += columns

    def _move_flushes(self, row: i64, suited: i64, ways: float) -> None:
        counts, kept, seat, columns = self.counts, self.kept, self.seat, self.known.columns
        plain_lead = self.known.lead_on(row, NO_SUIT, 0)
        true_lead = self.known.lead_on(row, self.suit, suited)
        short = 5 - SET_SIZE[suited]
        row_of_counts: i64 = 0
        for index in self.classes:
            own = CLASS_SUITED[index]
            if plain_lead == true_lead and SET_SIZE[own] < short:
                return  # no flush here, nor in the later classes, which hold no more of the suit
            plain = i64(PLAIN_SCORES[row * RANK_PAIRS + CLASS_RANK_PAIR[index]])
            true = max(plain, i64(FLUSH_SCORES[suited | own]))
            runouts = ways * kept[FIRST_SLOT[index]] * kept[SECOND_SLOT[index]]
            counts[row_of_counts + (joined(plain_lead, lead_of(plain, seat)) & EVERYONE)] -= runouts
            counts[row_of_counts + (joined(true_lead, lead_of(true, seat)) & EVERYONE)] += runouts
            row_of_counts += columns

"""A pool of runouts played against a pool of deals.

Each step is one short loop with no branch that turns on the cards, since a processor loses more
time to a branch that it guesses wrong than to scoring a hand.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.cards.scores import (
    FLUSH_SCORES,
    PLAIN_SCORES,
    RANK_PAIR,
    RANK_PAIRS,
    flush_suit,
    ranks_in,
)
from poker.engine.counting.pools import BY_SUIT, Deals, Runouts
from poker.engine.counting.winners import EVERYONE, MAX_SEATS, Known, joined, lead_of

# A combo as one number to load: its cards by suit, over its pair of ranks.
_HAND: Final = vec[i64]([BY_SUIT[combo] << 7 | RANK_PAIR[combo] for combo in range(COMBOS)])


@final
class Showdowns:
    """Each runout meets the next few deals of the pool, and plays those that share no card."""

    def __init__(self, deals: Deals, runouts: Runouts, deals_each: i64, first_deal: i64) -> None:
        held, boards, deal = deals.cards, runouts.cards, first_deal
        pairs, kept = vec[i64]([0] * (len(boards) * deals_each)), i64(0)
        for runout in range(len(boards)):
            board = boards[runout]
            for _meeting in range(deals_each):
                deal = deal + 1 if deal + 1 < len(held) else i64(0)
                pairs[kept] = runout << 20 | deal
                kept += i64(held[deal] & board == 0)
        self.pairs = pairs[:kept]
        self.deals = deals
        self.runouts = runouts

    def results(self, known: Known, seats: vec[i64]) -> vec[i64]:
        """Each showdown's deal, over its winners. `seats` has the seat of each urn."""
        pairs, boards = self.pairs, self._boards(known)
        hands = vec[i64]([_HAND[combo] for combo in self.deals.combos])
        plain_scores, flush_scores = PLAIN_SCORES, FLUSH_SCORES
        results = vec[i64]([0] * len(pairs))
        for index in range(len(pairs)):
            pair = pairs[index]
            board, deal = boards[pair >> 20], pair & 0xFFFFF
            lead, start = board >> 30, (board >> 16 & 0x3FFF) * RANK_PAIRS
            suit, suited, place = board >> 13 & 7, board & 0x1FFF, deal * len(seats)
            for seat in seats:
                hand, place = hands[place], place + 1
                plain = plain_scores[start + (hand & 127)]
                flush = flush_scores[suited | ranks_in(hand >> 7, suit)]
                lead = joined(lead, lead_of(i64(max(plain, flush)), seat))
            results[index] = deal << MAX_SEATS | lead & EVERYONE
        return results

    def _boards(self, known: Known) -> vec[i64]:
        """Each runout as one number to load: the known hands' lead, row, suit and suited ranks."""
        cards, rows = self.runouts.cards, self.runouts.rows
        boards = vec[i64]([0] * len(rows))
        for runout in range(len(rows)):
            row, suit = rows[runout], flush_suit(cards[runout])
            suited = ranks_in(cards[runout], suit)
            boards[runout] = (
                known.lead_on(row, suit, suited) << 30 | row << 16 | suit << 13 | suited
            )
        return boards

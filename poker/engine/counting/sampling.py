"""An estimate for questions too large to count.

Each seat in turn draws from the hands that the earlier seats left it. That alone would favour the
earlier seats, so each deal is weighted by how much of its range every seat had left to draw from,
which makes a set of hands count by the product of its weights, as in an exact count. Unlike
throwing collisions away, this stays quick when the ranges overlap heavily.
"""

import zlib
from math import sqrt
from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from poker.engine.cards.combos import CARD_SET, HIGH, LOW
from poker.engine.cards.deck import bit
from poker.engine.counting.question import Question
from poker.engine.counting.tally import Tally, weight_and_share
from poker.engine.counting.winners import EVERYONE, YOU, Known, share_of
from poker.engine.ranges.range import Blockers, Range

_Z_95: Final = 1.96
_TRIES: Final = 8


def sample(question: Question, samples: i64, only_if_behind: bool) -> Tally:
    """Seeded by the question, so that the same question always gets the same figure."""
    dealer = _Dealer(question)
    tally = Tally(question.players, len(question.seats))
    # The sums of weight² times share⁰, share¹ and share², from which the margin follows.
    flat, linear, square = 0.0, 0.0, 0.0
    for turn in range(samples):
        weight = dealer.deal_hands(turn)
        if not weight:
            continue
        winners = dealer.play_out()
        now = question.board
        if only_if_behind and dealer.known.lead_on(now.row, now.suit, now.suited) & YOU:
            winners = 0
        share = share_of(YOU, winners)
        tally.runouts += 1
        tally.by_winners[winners] += weight
        for seat in range(len(dealer.combos)):
            tally.add_hand(seat, dealer.combos[seat], weight, weight * share)
        flat += weight * weight
        linear += weight * weight * share
        square += weight * weight * share * share

    tally.exact = False
    total, shares = weight_and_share(tally.by_winners, YOU)
    if total:
        mean = shares / total
        spread = sqrt(max(square - 2 * mean * linear + mean * mean * flat, 0.0)) / total
        # Deals that all ended alike have no spread, yet only rule out odds above 3 in their number.
        tally.margin = max(_Z_95 * spread, min(3 * flat / (total * total), 1.0))
    return tally


@final
class _Urn:
    """A range to draw from by weight."""

    def __init__(self, hands: Range) -> None:
        self.hands = hands
        self.blockers = Blockers(hands)
        self.running = vec[i64]([0])
        for parts in hands.parts:
            self.running = append(self.running, self.running[-1] + parts)

    def draw(self, random: Random, seen: i64, parts_left: i64) -> i64:
        combos, running = self.hands.combos, self.running
        for _ in range(_TRIES):
            point, low, size = random.randrange(running[-1]), i64(0), len(combos)
            while size > 1:
                half = size >> 1
                low += half * i64(running[low + half] <= point)
                size -= half
            if not CARD_SET[combos[low]] & seen:
                return combos[low]
        # Most of the range is blocked, so walk through what is left.
        point, index = random.randrange(parts_left), i64(-1)
        while point >= 0:
            index += 1
            if not CARD_SET[combos[index]] & seen:
                point -= self.hands.parts[index]
        return combos[index]


@final
class _Dealer:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.urns = [_Urn(hands) for hands in question.seats]
        self.combos = vec[i64]([0] * len(self.urns))
        self.seen: i64 = 0
        seats = vec[i64]([question.as_winner(seat) for seat in range(len(self.urns))])
        self.known = Known(self.combos, seats, question.players)
        keys = b"".join([hands.key() for hands in question.seats])
        self.random = Random(zlib.crc32(keys) ^ question.seen)

    def deal_hands(self, turn: i64) -> float:
        """Deal every seat a hand and return the deal's weight, 0 if a seat had none left.

        The seats take turns to draw first, so that a hand which one of them rarely draws, but
        which the others force on it, still turns up.
        """
        seats, weight = len(self.combos), 1.0
        cards = vec[i64](capacity=2 * seats)
        self.seen = self.question.seen
        for place in range(seats):
            seat = (turn + place) % seats
            urn = self.urns[seat]
            parts_left = urn.blockers.parts_left(cards)
            if not parts_left:
                return 0.0
            weight *= float(parts_left) / float(urn.blockers.total)
            combo = urn.draw(self.random, self.seen, parts_left)
            self.combos[seat] = combo
            self.seen |= CARD_SET[combo]
            cards = append(append(cards, HIGH[combo]), LOW[combo])
        return weight

    def play_out(self) -> i64:
        board, to_come = self.question.board, i64(self.question.to_come)
        while to_come:
            card = self.random.randrange(52)
            if not self.seen & bit(card):
                self.seen |= bit(card)
                board, to_come = board.plus(card), to_come - 1
        return self.known.lead_on(board.row, board.suit, board.suited) & EVERYONE

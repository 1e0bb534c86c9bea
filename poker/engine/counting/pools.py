"""The two halves of a batch of samples: a pool of deals, and a pool of runouts.

Both are drawn at even steps from a random start. That is as fair as drawing each at random, and
covers the cases more evenly. Sets of cards here are laid out by suit, as in `Board.by_suit`.
"""

from math import comb, sqrt
from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBO_CARDS, HIGH, LOW
from poker.engine.cards.deck import DECK, bit, rank_of, suit_of
from poker.engine.cards.scores import NEXT_ROW, Board
from poker.engine.counting.urns import Urn

_FRACTION_BITS: Final = 32
_ONE: Final = 1 << _FRACTION_BITS

# Each seat's step round its urn is the root of a different prime, so no two fall into rhythm.
_STEPS: Final = vec[i64]([int(sqrt(p) % 1 * _ONE) for p in (2, 3, 5, 7, 11, 13, 19, 23, 29, 31)])

_CARD_BY_SUIT: Final = vec[i64]([bit(13 * suit_of(card) + rank_of(card)) for card in DECK])
BY_SUIT: Final = vec[i64]([_CARD_BY_SUIT[c[0]] | _CARD_BY_SUIT[c[1]] for c in COMBO_CARDS])


def _choices(size: i64) -> vec[i64]:
    """Each choice of places in a deck, six bits a place. Those within a smaller deck come first."""
    if size == 0:
        return vec[i64]([0])
    smaller, choices = _choices(size - 1), vec[i64]()
    for top in range(i64(52)):
        for rest in smaller[: comb(top, size - 1)]:
            choices = append(choices, rest << 6 | top)
    return choices


_CHOICES: Final = vec[vec[i64]]([_choices(size) for size in range(4)])
_TRIPLES_BELOW: Final = vec[i64]([comb(place, 3) for place in range(52)])


@final
class Deals:
    """Hands for every urn, that share no card, each deal with its weight.

    The pool grows a seat at a time. Every deal so far gets the same number of draws, and the draws
    that collide are dropped, so a set of hands counts by the product of its weights. Deals get more
    draws as fewer are left, which keeps the pool full however much the ranges overlap.
    """

    def __init__(self, urns: list[Urn], most: i64, random: Random) -> None:
        self.cards = vec[i64]([0])
        self.weights = vec[float]([1.0])
        self.fewest = most  # the deals left at the seat that dropped most
        drawn = [self._draw(urn, _STEPS[place], most, random) for place, urn in enumerate(urns)]

        seats, size = i64(len(urns)), len(self.cards)
        combos, earlier = vec[i64]([0] * (size * seats)), vec[i64]([0] * size)
        for deal in range(size):
            earlier[deal] = deal
        for place in range(seats - 1, -1, -1):
            draws = drawn[place]
            for deal in range(size):
                draw = draws[earlier[deal]]
                combos[deal * seats + place], earlier[deal] = draw & 2047, draw >> 11
        self.combos = combos  # by deal and urn

    def _draw(self, urn: Urn, step: i64, most: i64, random: Random) -> vec[i64]:
        """Add a seat. Returns each new deal's combo, under the place of the deal it grew from."""
        old_cards, old_weights = self.cards, self.weights
        in_slot, slot_weights, by_suit = urn.combos, urn.weights, BY_SUIT
        cards, weights, draws = vec[i64]([0] * most), vec[float]([0.0] * most), vec[i64]([0] * most)
        each, point, kept = most // max(len(old_cards), 1), random.randrange(_ONE), i64(0)
        share = 1.0 / float(each)
        for deal in range(len(old_cards)):
            held, weight = old_cards[deal], old_weights[deal] * share
            for _try in range(each):  # mypyc would box a bare underscore
                point = (point + step) & (_ONE - 1)
                slot = point * len(in_slot) >> _FRACTION_BITS
                combo = in_slot[slot]
                own = by_suit[combo]
                # Written whether or not it is kept: a branch here would often be guessed wrong.
                cards[kept], draws[kept] = held | own, deal << 11 | combo
                weights[kept] = weight * slot_weights[slot]
                kept += i64(held & own == 0)
        self.cards, self.weights, self.fewest = cards[:kept], weights[:kept], min(self.fewest, kept)
        return draws

    def effective_size(self) -> float:
        """How many independent deals of equal weight the pool is worth, at most."""
        total, squares = 0.0, 0.0
        for weight in self.weights:
            total += weight
            squares += weight * weight
        return min(total * total / squares, float(self.fewest))


@final
class Runouts:
    """About `wanted` of the boards that the deck can complete, at even steps through all of them.

    The deck ascends, so boards of like ranks lie together, and each kind gets its fair share.
    """

    def __init__(
        self, board: Board, deck: vec[i64], to_come: i64, wanted: i64, random: Random
    ) -> None:
        ways: i64 = comb(len(deck), to_come)
        step = (ways << _FRACTION_BITS) // min(wanted, ways)
        point, last = random.randrange(step), min(to_come, 3)
        choices, size = _CHOICES[last], i64(0)
        cards, rows = vec[i64]([0] * (wanted + 1)), vec[i64]([0] * (wanted + 1))
        # Five cards are each choice of the two highest, with each choice of three below them.
        for top in range(comb(len(deck), to_come - last)):
            start, below = board, _TRIPLES_BELOW[LOW[top]] if to_come > last else ways
            if to_come > last and point >> _FRACTION_BITS < below:
                start = board.plus(deck[HIGH[top]]).plus(deck[LOW[top]])
            while point >> _FRACTION_BITS < below:
                places, by_suit, row = choices[point >> _FRACTION_BITS], start.by_suit, start.row
                for _card in range(last):
                    card = deck[places & 63]
                    row = i64(NEXT_ROW[row * 13 + rank_of(card)])
                    by_suit, places = by_suit | _CARD_BY_SUIT[card], places >> 6
                cards[size], rows[size] = by_suit, row
                size, point = size + 1, point + step
            point -= below << _FRACTION_BITS
        self.cards = cards[:size]  # the whole board
        self.rows = rows[:size]

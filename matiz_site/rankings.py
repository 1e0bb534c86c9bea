"""The hand rankings page. The evaluator names and orders the examples."""

from dataclasses import dataclass
from math import comb

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from poker.engine.cards.deck import parse_cards
from poker.engine.cards.naming import BestHand, best_hand

FIVE_CARD_HANDS = comb(52, 5)

_STRAIGHTS = 10  # five high to ace high
_UNCONNECTED = comb(13, 5) - _STRAIGHTS  # sets of five ranks that are no straight
_MIXED_SUITS = 4**5 - 4

# An example, what makes one, and the ways to choose its ranks and then its suits.
_CATEGORIES = (
    ("AdJc8h5s3d", "None of the above", _UNCONNECTED * _MIXED_SUITS),
    ("TsThAd7c4h", "Two cards of one rank", 13 * comb(12, 3) * comb(4, 2) * 4**3),
    ("KhKc7s7dAc", "Two different pairs", comb(13, 2) * 11 * comb(4, 2) ** 2 * 4),
    ("8s8h8dKc3s", "Three cards of one rank", 13 * comb(12, 2) * comb(4, 3) * 4**2),
    ("Tc9d8s7h6c", "Five in a row; the ace is high or low", _STRAIGHTS * _MIXED_SUITS),
    ("AdJd8d6d2d", "Five cards of one suit", _UNCONNECTED * 4),
    ("QsQhQc5d5s", "Three of a kind and a pair", 13 * 12 * comb(4, 3) * comb(4, 2)),
    ("JsJhJdJc4h", "All four cards of one rank", 13 * 12 * 4),
    ("9h8h7h6h5h", "Five in a row in one suit; ace high is a royal flush", _STRAIGHTS * 4),
)


@dataclass(frozen=True)
class Ranking:
    example: BestHand
    meaning: str
    hands: int  # of all five-card hands

    @property
    def share(self) -> float:
        return self.hands / FIVE_CARD_HANDS

    @property
    def one_in(self) -> float:
        return FIVE_CARD_HANDS / self.hands


def rankings() -> list[Ranking]:
    """The best first."""
    found = [
        Ranking(best_hand(parse_cards(text)), meaning, hands)
        for text, meaning, hands in _CATEGORIES
    ]
    return sorted(found, key=lambda ranking: -ranking.example.score)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "rankings.html", {"rankings": rankings(), "total": FIVE_CARD_HANDS})

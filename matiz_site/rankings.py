"""The hand rankings page. The evaluator names and orders the examples."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from poker.engine.cards.deck import card_of, parse_cards
from poker.engine.cards.evaluator import category_of, evaluate
from poker.engine.cards.naming import BestHand, best_hand

SEVEN_CARD_HANDS = comb(52, 7)

_EXAMPLES = {
    "AdJc8h5s3d": "None of the above",
    "TsThAd7c4h": "Two cards of one rank",
    "KhKc7s7dAc": "Two different pairs",
    "8s8h8dKc3s": "Three cards of one rank",
    "Tc9d8s7h6c": "Five in a row; the ace is high or low",
    "AdJd8d6d2d": "Five cards of one suit",
    "QsQhQc5d5s": "Three of a kind and a pair",
    "JsJhJdJc4h": "All four cards of one rank",
    "9h8h7h6h5h": "Five in a row in one suit; ace high is a royal flush",
}


@dataclass(frozen=True)
class RankingRow:
    example: BestHand
    meaning: str
    hands: int  # of all seven-card hands, those whose best five are of this category

    @property
    def share(self) -> float:
        return self.hands / SEVEN_CARD_HANDS

    @property
    def one_in(self) -> float:
        return SEVEN_CARD_HANDS / self.hands


@cache
def rankings() -> list[RankingRow]:
    """The best first."""
    hands = _hands_by_category()
    examples = [(best_hand(parse_cards(text)), meaning) for text, meaning in _EXAMPLES.items()]
    found = [
        RankingRow(best, meaning, hands[category_of(best.score)]) for best, meaning in examples
    ]
    return sorted(found, key=lambda ranking: -ranking.example.score)


def _hands_by_category() -> Counter[int]:
    """A flush leaves too few cards for a full house, so its own suit alone decides it."""
    hands: Counter[int] = Counter()
    for size in (5, 6, 7):
        for suited in combinations(range(13), size):
            score = evaluate([card_of(rank, 0) for rank in suited])
            hands[category_of(score)] += 4 * comb(39, 7 - size)
    for ranks in combinations_with_replacement(range(13), 7):
        if ways := _ways_without_a_flush(tuple(sorted(map(ranks.count, set(ranks))))):
            score = evaluate([card_of(rank, place % 4) for place, rank in enumerate(ranks)])
            hands[category_of(score)] += ways
    return hands


@cache
def _ways_without_a_flush(copies: tuple[int, ...]) -> int:
    """The ways to give suits to ranks that are held so many times each."""
    flushes = sum(
        4 * prod(comb(3, count - (place in suited)) for place, count in enumerate(copies))
        for size in (5, 6, 7)
        for suited in combinations(range(len(copies)), size)
    )
    return prod(comb(4, count) for count in copies) - flushes


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "rankings.html", {"rankings": rankings(), "total": SEVEN_CARD_HANDS})

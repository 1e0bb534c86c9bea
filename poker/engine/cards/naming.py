"""Hands in words, with the five cards that play."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final

from poker.engine.cards.deck import ACE, Cards, CardsLike, as_cards, rank_of, suit_of
from poker.engine.cards.evaluator import STRAIGHT_FLUSH, category_of, evaluate, ranks_of

_RANK_WORDS: Final = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES: Final = tuple(_RANK_WORDS.split())
RANK_PLURALS: Final = tuple([name + ("es" if name == "six" else "s") for name in RANK_NAMES])

# For each category: its name, and its wording from the ranks that play, singular and plural.
_CATEGORIES: Final = (
    ("high card", "{one[0]} high, {one[1]} kicker"),
    ("one pair", "one pair, {many[0]}, {one[2]} kicker"),
    ("two pair", "two pair, {many[0]} and {many[2]}, {one[4]} kicker"),
    ("three of a kind", "three of a kind, {many[0]}, {one[3]} kicker"),
    ("straight", "straight, {one[0]} high"),
    ("flush", "flush, {one[0]} high"),
    ("full house", "full house, {many[0]} full of {many[3]}"),
    ("four of a kind", "four of a kind, {many[0]}, {one[4]} kicker"),
    ("straight flush", "straight flush, {one[0]} high"),
)
CATEGORY_NAMES: Final = tuple([name for name, _ in _CATEGORIES])


@dataclass(frozen=True)
class BestHand:
    score: int
    category: str
    name: str
    five: Cards  # the weightiest first


def best_hand(cards: CardsLike) -> BestHand:
    """Name the best five of 5, 6 or 7 cards. Of two cards that serve alike, the earlier plays."""
    hand = as_cards(cards)
    score = evaluate(hand)
    ranks = ranks_of(score)
    five = next(five for five in combinations(hand, 5) if evaluate(five) == score)
    in_order = tuple(sorted(five, key=lambda card: ranks.index(rank_of(card))))
    return BestHand(score, CATEGORY_NAMES[category_of(score)], hand_name(score), in_order)


def hand_name(score: int) -> str:
    """A score in words: "two pair, kings and sevens, ace kicker"."""
    category, ranks = category_of(score), ranks_of(score)
    if category == STRAIGHT_FLUSH and ranks[0] == ACE:
        return "royal flush"
    _, wording = _CATEGORIES[category]
    one, many = [RANK_NAMES[rank] for rank in ranks], [RANK_PLURALS[rank] for rank in ranks]
    return wording.format_map({"one": one, "many": many})


def starting_hand_name(hole: Sequence[int]) -> str:
    """Two cards in words: "pocket jacks", "ace-king suited"."""
    high, low = max(hole), min(hole)
    if rank_of(high) == rank_of(low):
        return f"pocket {RANK_PLURALS[rank_of(high)]}"
    shape = "suited" if suit_of(high) == suit_of(low) else "offsuit"
    return f"{RANK_NAMES[rank_of(high)]}-{RANK_NAMES[rank_of(low)]} {shape}"

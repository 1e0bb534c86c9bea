"""What the public functions take for a range: a Range, its text, or the two cards of one hand."""

from collections.abc import Iterable

from poker.engine.cards.deck import CardsLike, as_cards
from poker.engine.ranges.parser import parse_range
from poker.engine.ranges.range import Range

RangeLike = Range | CardsLike
Opponents = Range | str | Iterable[RangeLike]


def as_range(hands: RangeLike) -> Range:
    if isinstance(hands, Range):
        return hands
    return parse_range(hands) if isinstance(hands, str) else Range.of_hand(as_cards(hands))


def as_seats(hero: RangeLike, opponents: Opponents) -> list[Range]:
    """Your range, then each opponent's. A lone opponent needs no list."""
    if isinstance(opponents, (Range, str)):
        return [as_range(hero), as_range(opponents)]
    return [as_range(hero), *[as_range(hands) for hands in opponents]]

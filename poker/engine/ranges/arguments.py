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


def as_ranges(seats: Opponents) -> list[Range]:
    """Each seat's range. A lone seat needs no list."""
    if isinstance(seats, (Range, str)):
        return [as_range(seats)]
    return [as_range(hands) for hands in seats]

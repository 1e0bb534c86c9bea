"""What their bets say about their range, at the rates measured from the professionals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise

from poker.display.formats import percent
from poker.engine.cards.deck import Cards
from poker.engine.ranges.range import Range
from poker.measured import SIZE_LIMITS, SIZES, BetRates, measured_rates

BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}

_LIMITS = [percent(limit, 0) for limit in SIZE_LIMITS]
_SPANS = [
    f"under {_LIMITS[0]}",
    *(f"{low[:-1]}–{high}" for low, high in pairwise(_LIMITS)),
    f"{_LIMITS[-1]}+",
]
SIZE_NAMES = {"": "Any size"} | {
    size: f"{span} pot".capitalize() for size, span in zip(SIZES, _SPANS, strict=True)
}


@dataclass(frozen=True)
class Bet:
    street: str
    size: str  # in words
    board: Cards  # as it stood on that street
    rates: BetRates


def measured_bets(sizes: Mapping[str, str], board: Cards, raised: bool | None) -> list[Bet]:
    """`sizes` is by street, with "" for any size. Each street must be on the board."""
    return [
        Bet(
            street,
            SIZE_NAMES[sizes[street]],
            board[:cards],
            measured_rates().bet_rates(number, sizes[street] or None, raised),
        )
        for number, (street, cards) in enumerate(BOARD_SIZES.items(), start=1)
        if street in sizes
    ]


def after_bets(hands: Range, bets: Iterable[Bet]) -> Range:
    for bet in bets:
        hands = bet.rates.applied_to(hands, bet.board)
    return hands

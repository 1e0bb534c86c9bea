"""What the benchmarks share: a stopwatch, freshly drawn spots, and xiapl, the C++ yardstick."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from xiapl import simulation
from xiapl.card import Card
from xiapl.range import Range as XiaplRange
from xiapl.utils import cards_to_mask

from poker import engine
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.cards.deck import DECK, rank_of, suit_of

T = TypeVar("T")

TEXTURES = ("rainbow", "two-tone", "one suit", "paired", "trips")


def timed(call: Callable[[], T]) -> tuple[float, T]:
    """The processor seconds that one call takes, which other programs disturb least."""
    start = time.process_time()
    result = call()
    return time.process_time() - start, result


@dataclass(frozen=True)
class DrawnCards:
    hole: engine.Cards
    other: engine.Cards
    board: engine.Cards


def draw_spot(random: Random, board_size: int = 3, texture: str | None = None) -> DrawnCards:
    while True:
        cards = tuple(random.sample(DECK, 4 + board_size))
        if texture is None or texture_of(cards[4:7]) == texture:
            return DrawnCards(cards[:2], cards[2:4], cards[4:])


def texture_of(flop: engine.Cards) -> str:
    ranks, suits = len({rank_of(card) for card in flop}), len({suit_of(card) for card in flop})
    return TEXTURES[5 - ranks] if ranks < 3 else TEXTURES[3 - suits]


def _mask(cards: Iterable[int]) -> int:
    return cards_to_mask([Card.from_string(engine.cards_text([card])) for card in cards])


def xiapl_count(
    hero: engine.Range, villain: engine.Range, board: engine.Cards
) -> Callable[[], float]:
    """xiapl's exact equity on one thread, by its quickest route, with its inputs ready."""
    options = simulation.SimulationOptions.exact()
    options.threads = 1
    board_mask = _mask(board)
    if hero.hand and villain.hand:
        holes = [_mask(hero.hand), _mask(villain.hand)]
        return lambda: simulation.calculate_equity(holes, board_mask, options).players[0].equity
    mine, theirs = _xiapl_range(hero), _xiapl_range(villain)
    mode = simulation.RangeEquityMode.AggregateOnly
    return lambda: (
        (
            simulation.calculate_range_equity(mine, theirs, board_mask, options, mode)
        ).hero_aggregate_equity
    )


def _xiapl_range(hands: engine.Range) -> XiaplRange:
    terms = (f"{engine.cards_text(COMBO_CARDS[combo])}:{weight}" for combo, weight in hands.items())
    return XiaplRange.from_string(",".join(terms))

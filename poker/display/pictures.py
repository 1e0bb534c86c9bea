"""The plain data behind the shared pictures in templates/pictures/."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from poker.display.formats import percent
from poker.engine.cards.combos import CELL_NAMES
from poker.engine.cards.deck import DECK, RANKS, SUIT_NAMES, SUIT_SYMBOLS, SUITS, rank_of, suit_of
from poker.engine.cards.naming import RANK_NAMES
from poker.engine.counting.outs import Out, Outs
from poker.engine.counting.tally import Equity

SHADES = 10
_AS_TEXT = "\ufe0e"  # without it, phones draw a suit as an emoji and ignore its colour


class Face(NamedTuple):
    code: str  # "Th"
    rank: str  # "10"
    suit: str  # "h"
    symbol: str
    name: str  # "ten of hearts"


def _face(card: int) -> Face:
    rank, suit = rank_of(card), suit_of(card)
    return Face(
        code=RANKS[rank] + SUITS[suit],
        rank=RANKS[rank].replace("T", "10"),
        suit=SUITS[suit],
        symbol=SUIT_SYMBOLS[suit] + _AS_TEXT,
        name=f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}",
    )


FACES = tuple(_face(card) for card in DECK)

# The deck as it is laid out on screen: a row for each suit from spades down, aces first.
DECK_LAYOUT = tuple(sorted(DECK, key=lambda card: (-suit_of(card), -rank_of(card))))

# A cell of the grid: its hand, the class that shades it, and its figure in whole percent, as HTML.
Cell = tuple[str, str, str]

BLANK_CELLS = [(name, "", "") for name in CELL_NAMES]

_WHOLE_PERCENTS = tuple(percent(whole / 100, 0) for whole in range(101))


def weight_cells(weights: Sequence[float]) -> list[Cell]:
    """169 weights from 0 to 1, as one colour that deepens. Any weight at all is visible."""
    return [
        (name, f"w{round(weight * SHADES) or 1}", _whole_percent(weight))
        if weight
        else (name, "", "")
        for name, weight in zip(CELL_NAMES, weights, strict=True)
    ]


def heat_cells(equities: Sequence[float | None]) -> list[Cell]:
    """169 equities, from losing to winning. None is a hand that is not in the range."""
    return [
        (name, "", "") if equity is None else (name, heat(equity), _whole_percent(equity))
        for name, equity in zip(CELL_NAMES, equities, strict=True)
    ]


def heat(equity: float) -> str:
    """The class that shades an equity."""
    return f"h{round(equity * SHADES)}"


def _whole_percent(fraction: float) -> str:
    # A page holds hundreds of these, so the usual ones are written in advance.
    if 0.01 <= fraction <= 0.99 or fraction in (0, 1):
        return _WHOLE_PERCENTS[round(fraction * 100)]
    return percent(fraction, 0).replace("<", "&lt;").replace(">", "&gt;")


def length(fraction: float) -> str:
    """A fraction as an SVG length."""
    return f"{min(max(fraction, 0), 1):.2%}"


def deck_cells(next_cards: Mapping[int, Equity]) -> list[Cell]:
    """The 52 cards, shaded by your equity after each. A card that cannot come is left blank."""
    cells = []
    for card in DECK_LAYOUT:
        name, after = FACES[card].rank + FACES[card].symbol, next_cards.get(card)
        cells.append(
            (name, heat(after.equity), _whole_percent(after.equity)) if after else (name, "", "")
        )
    return cells


def best_first(next_cards: Mapping[int, Equity]) -> list[int]:
    return sorted(next_cards, key=lambda card: (next_cards[card].equity, card), reverse=True)


def out_groups(found: Outs) -> list[tuple[str, list[Out]]]:
    """The outs and traps by what they make, the best hand first. Traps follow the real outs."""
    groups = [
        (makes, sorted(cards, key=_is_trap))
        for makes, cards in groupby(found.cards, attrgetter("makes"))
    ]
    return sorted(groups, key=lambda group: all(map(_is_trap, group[1])))


def _is_trap(out: Out) -> bool:
    return out.kind == "trap"

"""Cards: integers inside, text at the edges.

A card is `rank * 4 + suit`. Ranks run from 0 (two) to 12 (ace); suits are clubs, diamonds, hearts
and spades. A set of cards is an integer with one bit a card.
"""

import operator
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final, SupportsIndex, cast

from mypy_extensions import i64

from poker.engine.errors import InputError, quoted

Cards = tuple[int, ...]
CardsLike = Iterable[SupportsIndex | str] | None

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
SUIT_SYMBOLS: Final = "♣♦♥♠"
SUIT_NAMES: Final = ("clubs", "diamonds", "hearts", "spades")
DECK: Final[Cards] = tuple(range(52))
ACE: Final = 12

MAX_CARDS_TEXT: Final = 500

# Emoji selectors, zero-width marks and direction marks ride along unseen when text is pasted.
_INVISIBLE: Final = (
    "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u2060\u00ad"
    "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_DASHES: Final = "\u2010\u2011\u2012\u2013\u2014\u2212"
_PLAIN: Final = str.maketrans(
    SUIT_SYMBOLS + "♧♢♡♤❤" + "、。“”\u2018\u2019" + _DASHES,
    SUITS + SUITS + "h" + ",.\"\"''" + "-" * len(_DASHES),
    _INVISIBLE,
)
_FILLER: Final = re.compile(r"""[\s,;.|/()\[\]{}"'-]+""")
_CARD: Final = re.compile(r"(10|.)(.?)")


def rank_of(card: i64) -> i64:
    return card >> 2


def suit_of(card: i64) -> i64:
    return card & 3


def card_of(rank: i64, suit: i64) -> i64:
    return rank * 4 + suit


def bit(index: i64) -> i64:
    """The set that holds only this card, or only this rank."""
    one: i64 = 1
    return one << index


def card_set(cards: Iterable[int]) -> i64:
    """The cards as a set. Refuses a repeated card, and any number that is not a card."""
    seen: i64 = 0
    for card in cards:
        if not 0 <= card < 52:
            raise InputError(f"{card} is not a card.")
        if seen & bit(card):
            raise InputError(f"{card_symbol(card)} appears twice, and the deck has only one.")
        seen |= bit(card)
    return seen


def unseen_cards(seen: i64) -> list[int]:
    return [card for card in range(52) if not seen & bit(card)]


def check_board(board: Sequence[int]) -> None:
    if len(board) not in (0, 3, 4, 5):
        raise InputError(f"A board has 3, 4 or 5 cards, or none. This one has {len(board)}.")


def plain_text(text: str) -> str:
    """The text as a plain keyboard would have typed it."""
    if text.isascii():
        return text
    # A character at a time, since putting a run of accents in order takes quadratic time. One
    # that stands for a whole word is left as it is, so that the text stays near its length.
    plain = [unicodedata.normalize("NFKC", each) for each in text]
    kept = [typed if len(typed) <= 3 else text[place] for place, typed in enumerate(plain)]
    return "".join(kept).translate(_PLAIN)


def parse_cards(text: str) -> Cards:
    """Read cards in the order written. Anything that is not a card fails the whole text."""
    if len(text) > MAX_CARDS_TEXT:
        raise InputError(f"That is too long for cards: the limit is {MAX_CARDS_TEXT} characters.")
    squeezed = _FILLER.sub("", plain_text(text))
    cards = tuple([_read_card(rank, suit) for rank, suit in _CARD.findall(squeezed)])
    card_set(cards)
    return cards


def as_cards(cards: CardsLike) -> Cards:
    """Cards from their text, or from any integers, numpy's included. None is no cards."""
    if cards is None:
        return ()
    if isinstance(cards, str):
        return parse_cards(cards)
    given = tuple(cards)
    for card in given:
        if not (isinstance(card, int) and 0 <= card < 52):
            return tuple([_as_card(each) for each in given])
    return cast(Cards, given)


def _as_card(card: SupportsIndex | str) -> int:
    if isinstance(card, str):
        if len(named := parse_cards(card)) == 1:
            return named[0]
    elif hasattr(card, "__index__") and 0 <= (number := operator.index(card)) < 52:
        return number
    raise InputError(f"{quoted(str(card))} is not a card.")


def _read_card(rank_text: str, suit_text: str) -> int:
    rank = RANKS.find("T" if rank_text == "10" else rank_text.upper())
    if rank < 0:
        raise InputError(f"{spelled(rank_text)} is not a rank. Use 2 to 10, T, J, Q, K or A.")
    if not suit_text:
        raise InputError(f"{quoted(rank_text)} needs a suit: c, d, h or s.")
    suit = SUITS.find(suit_text.lower())
    if suit < 0:
        raise InputError(
            f"{spelled(suit_text)} in {quoted(rank_text + suit_text)} is not a suit. "
            "Follow each rank with c, d, h or s."
        )
    return card_of(rank, suit)


def spelled(character: str) -> str:
    """Name a character that could pass for a Latin letter."""
    if character.isascii():
        return quoted(character)
    return f"{quoted(character)} ({unicodedata.name(character, 'unknown character').lower()})"


def cards_text(cards: CardsLike) -> str:
    """The cards as `Qh7hTc`."""
    return "".join([RANKS[rank_of(card)] + SUITS[suit_of(card)] for card in as_cards(cards)])


def card_symbol(card: int) -> str:
    """The card as `Q♥`."""
    return RANKS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)]

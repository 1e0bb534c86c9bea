"""A link to Check a hand holds the whole question."""

import base64
from collections.abc import Mapping, Sequence
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from poker.engine.cards.deck import cards_text
from poker.engine.errors import InputError
from poker.engine.ranges.range import Range
from poker.engine.ranges.writer import range_text

VILLAINS = ("villain", "villain2", "villain3", "villain4", "villain5")

# Common servers refuse a request line over 4,094 bytes, method and protocol included.
MAX_LINK = 4000
PACKED = "~"
_LONGEST_PLAIN_RANGE = 300

Hands = Range | Sequence[int]


def check_link(
    hero: Hands,
    villains: Sequence[Hands],
    board: Sequence[int] = (),
    *,
    pot: float | None = None,
    bet: float | None = None,
    already_in: float | None = None,
    stack: float | None = None,
    all_in: bool = False,
    callers: int = 0,
) -> str:
    """Each side is two cards or a range, and the amounts are those of the engine's `price`.

    One range with weights of three decimals always fits. Several may not, so offer the link
    through the `check_button` macro or `open_question`.
    """
    query = {"hero": _hands_text(hero), "board": cards_text(board)}
    query |= {VILLAINS[seat]: _hands_text(hands) for seat, hands in enumerate(villains)}
    amounts = {"pot": pot, "bet": bet, "already_in": already_in, "stack": stack}
    query |= {name: f"{amount:.12g}" for name, amount in amounts.items() if amount}
    query["all_in"] = "on" if all_in else ""
    query["callers"] = str(callers) if len(villains) > 1 else ""
    return link_to(query)


def link_to(query: Mapping[str, str]) -> str:
    filled = {name: text for name, text in query.items() if text}
    return f"{reverse('check')}?{urlencode(filled or {'hero': ''}, safe=',:')}"


def fits(link: str) -> bool:
    return len(link) <= MAX_LINK


def question_in(link: str) -> QueryDict:
    return QueryDict(link.partition("?")[2])


def for_link(text: str, hands: Range) -> str:
    """A range's own text while that is short enough to read, else its packed form."""
    if len(text) <= _LONGEST_PLAIN_RANGE:
        return text
    return PACKED + base64.urlsafe_b64encode(hands.to_bytes()).decode().rstrip("=")


def unpack(text: str) -> Range:
    try:
        data = base64.urlsafe_b64decode(text.removeprefix(PACKED) + "==")
    except ValueError:
        data = b""  # the engine has the words for a damaged range
    hands = Range.from_bytes(data)
    if not len(hands):
        raise InputError("The range in this link has no hands in it.")
    return hands


def _hands_text(hands: Hands) -> str:
    return for_link(range_text(hands), hands) if isinstance(hands, Range) else cards_text(hands)

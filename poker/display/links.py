"""A link to Check a hand holds the whole question."""

import base64
from collections.abc import Mapping
from math import inf, isfinite
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from poker.analysis import Decision, Opponent, Rake
from poker.engine import MAX_RANGE_TEXT, InputError, Range, cards_text, parse_range, range_text

# What follows a parameter's name for each opponent: `villain`, `villain2`; `behind`, `behind2`.
SUFFIXES = ("", "2", "3", "4", "5", "6", "7", "8", "9")

# Common servers refuse a request line over 4,094 bytes, method and protocol included.
MAX_LINK = 4000
PACKED = "~"
_LONGEST_PLAIN_RANGE = 300


class Link(NamedTuple):
    """One weighted range always fits an address. Several may not, so offer it by `check_button`."""

    query: dict[str, str]

    @staticmethod
    def of(texts: Mapping[str, str]) -> "Link":
        return Link({name: text for name, text in texts.items() if text} or {"hero": ""})

    @property
    def address(self) -> str | None:
        """None if a server would refuse one so long."""
        if sum(map(len, self.query.values())) > MAX_LINK:
            return None  # without the cost of encoding it
        address = f"{reverse('check')}?{urlencode(self.query, safe=',:')}"
        return address if len(address) <= MAX_LINK else None


def check_link(decision: Decision, my_bet: float | None = None) -> Link:
    """The same decision in Check a hand, where it has the same facts."""
    texts = {"hero": hands_text(decision.hero), "board": cards_text(decision.board)}
    seats = list(zip(SUFFIXES, decision.opponents, strict=False))
    texts |= {f"villain{suffix}": hands_text(each.hands) for suffix, each in seats}
    texts["dead"] = cards_text(decision.dead)
    return Link.of(texts | amounts_text(decision) | {"my_bet": amount_text(my_bet or None)})


def amounts_text(decision: Decision) -> dict[str, str]:
    """The chips of a decision, by the names of their parameters."""
    facing, bettor = bool(decision.to_call), decision.opponents[0]
    amounts: dict[str, float | None] = {
        "pot": decision.pot_before_bet or None,
        "bet": facing * bettor.put_in or None,
        "already_in": facing * decision.put_in or None,
        "stack": decision.behind,
        "rake": decision.rake.percent or None,
        "rake_cap": decision.rake.cap,
    }
    for suffix, each in zip(SUFFIXES, decision.opponents, strict=False):
        if suffix:
            amounts[f"in{suffix}"] = facing * each.put_in or None
        amounts |= {f"behind{suffix}": each.behind, f"side_pot{suffix}": each.side_pot or None}
    texts = {name: amount_text(amount) for name, amount in amounts.items()}
    return texts | {"as_typed": "on" if facing and not bettor.hands.hand else ""}


def decision_in(query: Mapping[str, str]) -> Decision:
    """The inverse of `check_link`, for a link that Matiz wrote. Raises InputError."""

    def amount(name: str, default: float = 0.0) -> float:
        try:
            return float(query.get(name, default))
        except ValueError:
            raise InputError("An amount in this link is damaged.") from None

    bettor, *others = (
        Opponent(
            read_range(query.get(f"villain{suffix}", "")),
            amount(f"in{suffix}"),
            amount(f"behind{suffix}", inf),
            amount(f"side_pot{suffix}"),
        )
        for suffix in SUFFIXES
        if not suffix or f"villain{suffix}" in query
    )
    return Decision.of(
        read_range(query.get("hero", "")),
        bettor,
        query.get("board", ""),
        pot=amount("pot"),
        bet=amount("bet"),
        already_in=amount("already_in"),
        stack=amount("stack", inf),
        others=others,
        dead=query.get("dead", ""),
        rake=Rake(amount("rake"), amount("rake_cap", inf)),
    )


def amount_text(amount: float | None) -> str:
    """Blank for an amount that is not known."""
    return f"{amount:.12g}" if amount is not None and isfinite(amount) else ""


def hands_text(hands: Range) -> str:
    return cards_text(hands.hand) if hands.hand else for_link(range_text(hands), hands)


def for_link(text: str, hands: Range) -> str:
    """A range's own text while that is short enough to read, else its packed form."""
    if len(text) <= _LONGEST_PLAIN_RANGE:
        return text
    return PACKED + base64.urlsafe_b64encode(hands.to_bytes()).decode().rstrip("=")


def read_range(text: str) -> Range:
    """A range's text, or its packed form."""
    if not text.startswith(PACKED) or len(text) > MAX_RANGE_TEXT:
        return parse_range(text)
    try:
        data = base64.urlsafe_b64decode(text.removeprefix(PACKED) + "==")
    except ValueError:
        data = b""  # the engine has the words for a damaged range
    hands = Range.from_bytes(data)
    if not len(hands):
        raise InputError("The range in this link has no hands in it.")
    return hands

"""Range text to a Range, in the notations that players type and other tools export."""

import re
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import COMBOS
from poker.engine.errors import InputError, quoted
from poker.engine.ranges.range import WHOLE, Range, to_parts
from poker.engine.ranges.shorthand import EVERY_COMBO, combos_named
from poker.engine.ranges.tokens import NUMBER, tokens_of

MAX_RANGE_TEXT: Final = 50_000
_MOST_TERMS: Final = 4_000
_DEEPEST: Final = 20

_WEIGHT: Final = re.compile(f"({NUMBER})(%?)", re.IGNORECASE)
_UNWEIGHED: Final = -1
_NO_LIMIT: Final = ~0  # every bit, and unlike any set of combos


def parse_range(text: str) -> Range:
    """Read a range. A later term replaces an earlier one's weight; one bad term fails it all."""
    if len(text) > MAX_RANGE_TEXT:
        raise InputError(f"That range is too long: the limit is {MAX_RANGE_TEXT:,} characters.")
    terms = _Reader(tokens_of(text)).terms(0)
    if not terms:
        raise InputError("Enter a hand or a range, such as JsJd or QQ+, AKs.")
    result = _range_of(_largest_last(terms))
    if not len(result):
        raise InputError("That range has no hands left in it.")
    return result


@final
class _Term:
    def __init__(self, combos: int, parts: i64 = _UNWEIGHED) -> None:
        self.combos = combos  # one bit for each
        self.parts = parts
        self.at_sign = False


def _weigh(terms: list[_Term], parts: i64, at_sign: bool = False) -> None:
    """A term's own weight wins over that of a group or block around it."""
    for term in terms:
        if term.parts == _UNWEIGHED:
            term.parts, term.at_sign = parts, at_sign


def _confine(terms: list[_Term], combos: int) -> None:
    for term in terms:
        term.combos &= combos


def _combos_in(terms: list[_Term]) -> int:
    combos = 0
    for term in terms:
        combos = combos | term.combos if term.parts else combos & ~term.combos
    return combos


def _largest_last(terms: list[_Term]) -> list[_Term]:
    """Of two weights after @, the larger wins, as in ProPokerTools."""
    descending = sorted([term for term in terms if term.at_sign], key=lambda term: -term.parts)
    return [descending.pop() if term.at_sign else term for term in terms]


def _range_of(terms: list[_Term]) -> Range:
    """Going backwards, each combo takes the weight of the first term to name it."""
    parts_by_combo, unnamed = vec[i64]([0] * COMBOS), EVERY_COMBO
    for term in reversed(terms):
        if fresh := term.combos & unnamed:
            unnamed ^= fresh
            parts = i64(WHOLE) if term.parts == _UNWEIGHED else term.parts
            eights = fresh.to_bytes(COMBOS // 8 + 1, "little")
            for place in range(i64(len(eights))):
                eight, combo = i64(eights[place]), place * 8
                while eight:
                    if eight & 1:
                        parts_by_combo[combo] = parts
                    eight, combo = eight >> 1, combo + 1
    return Range.of_parts(parts_by_combo)


@final
class _Reader:
    def __init__(self, tokens: list[str]) -> None:
        self.ahead = ["", *reversed(tokens)]  # the next token last, over an empty one for the end
        self.words = 0

    def terms(self, depth: int) -> list[_Term]:
        """The terms up to the end of the text or, inside a group, up to its closing bracket."""
        found: list[_Term] = []
        leading, block, allowed = i64(_UNWEIGHED), "", _NO_LIMIT
        while self.ahead[-1] and not (depth and self.ahead[-1] == ")"):
            token = self.ahead.pop()
            if token in ",;)":
                continue
            if token[0] == "[":
                block = _block_after(block, token)
            elif token.lower() in ("weights:", "weight:"):  # they weigh hands, and add none
                allowed = _combos_in(found) if allowed == _NO_LIMIT and found else allowed
            elif token[-1] == ":" and token[0] not in ":@":
                leading = _per_cent(token[:-1], token + self.ahead[-1])
            elif token == "!":
                found.append(_Term(self._taken_out(depth), 0))
            else:
                terms = self._term(token, depth)
                _weigh(terms, _block_parts(block) if block else leading)
                _confine(terms, allowed)
                found += terms
        if block:
            raise InputError(f"{quoted(block)} is never closed. Write [50]JTs, KJo[/50].")
        return found

    def _term(self, token: str, depth: int) -> list[_Term]:
        """A word or a group, less whatever follows each "!", and then any weight."""
        terms, taken_out = self._hands(token, depth), 0
        while self.ahead[-1] == "!":
            self.ahead.pop()
            taken_out |= self._taken_out(depth)
        _confine(terms, ~taken_out)
        if self.ahead[-1].startswith((":", "@")):
            weight = self.ahead.pop()
            at_sign, typed = weight[0] == "@", token + weight
            parts = _per_cent(weight[1:], typed) if at_sign else _parts(weight[1:], typed)
            _weigh(terms, parts, at_sign)
        return terms

    def _taken_out(self, depth: int) -> int:
        if self.ahead[-1] in ",;)":
            raise InputError("“!” needs the hands to take out after it, as in TT+!AA.")
        return _combos_in(self._hands(self.ahead.pop(), depth))

    def _hands(self, token: str, depth: int) -> list[_Term]:
        self.words += 1
        if self.words > _MOST_TERMS:
            raise InputError(f"That range is too long: the limit is {_MOST_TERMS:,} terms.")
        if token[-1] != "(":
            return [_Term(combos_named(token))]
        if depth == _DEEPEST:
            raise InputError(f"That range has more than {_DEEPEST} brackets open at once.")
        terms, weight = self.terms(depth + 1), token[:-1].strip()
        if self.ahead[-1]:
            self.ahead.pop()
        elif weight:
            raise InputError(f"{quoted(token)} is never closed. Write 40%(AJs+, 77).")
        if weight:
            _weigh(terms, _parts(weight, token))
        return terms


def _block_after(block: str, token: str) -> str:
    """The token that opened the block in force once this one is read; empty outside any."""
    if token.startswith("[/") != bool(block):
        raise InputError(f"{quoted(token)} is out of place. Write [50]JTs, KJo[/50].")
    if _block_parts(token) != _block_parts(block or token):
        raise InputError(f"{quoted(token)} does not close {quoted(block)}.")
    return "" if block else token


def _block_parts(token: str) -> i64:
    return _parts(token.strip("[/%]") + "%", token)


def _per_cent(weight: str, typed: str) -> i64:
    """A weight in per cent that need not say so."""
    parts = _parts(weight.removesuffix("%") + "%", typed)
    if 0 < parts < WHOLE // 100 and not weight.endswith("%"):
        raise InputError(f"{quoted(typed)} is unclear: a fraction, or per cent? Write AKs:0.5.")
    return parts


def _parts(weight: str, typed: str) -> i64:
    if number := _WEIGHT.fullmatch(weight):
        value = float(number[1]) / (100 if number[2] else 1)
        if value <= 1:
            return max(to_parts(value), i64(value > 0))  # only a true zero removes a hand
    raise InputError(f"The weight in {quoted(typed)} must be from 0 to 1, or from 0% to 100%.")

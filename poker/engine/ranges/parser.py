"""Range text to a Range, in the notations that players type and other tools export."""

import re
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import CELL_COMBOS, COMBOS, cell_of, combo_of
from poker.engine.cards.deck import ACE, RANKS, parse_cards, plain_text, spelled
from poker.engine.errors import InputError, quoted
from poker.engine.ranges.ordering import top_combos
from poker.engine.ranges.range import WHOLE, Range, to_parts

MAX_RANGE_TEXT: Final = 50_000
_MOST_TERMS: Final = 4_000  # every combo in a weight block of its own

_RANK: Final = "(?:10|[2-9tjqka])"
_NUMBER: Final = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_CLASS: Final = f"({_RANK})({_RANK})([so]?)"

# Spaces inside a term, the word "top", and the full stop that a phone types for two spaces.
_NOISE: Final = re.compile(
    r" (?=[-:+%])|(?<=[-:]) |\btop ?(?=[0-9])|(?<!:0)\.(?= |$)", re.IGNORECASE
)
_SHAPE_IN_WORDS: Final = re.compile(
    rf"\b({_RANK}{_RANK}) (?:(s)uited|(o)ff(?:[- ]?suit)?)\b", re.IGNORECASE
)
_ANY_TWO_IN_WORDS: Final = re.compile(r"\bany (?:two|2)(?: cards)?\b", re.IGNORECASE)
_TOKEN: Final = re.compile(r"""\[/?[0-9.]+%?\]|[^ ,;()\[\]{}"']+""")
_BLOCK: Final = re.compile(r"\[(/?)([0-9.]+)%?\]")
_WEIGHT: Final = re.compile(f"({_NUMBER})(%?)", re.IGNORECASE)
_SHARE: Final = re.compile(f"({_NUMBER})%")
_CARD: Final = re.compile(f"{_RANK}[cdhs]")
_COMBO: Final = re.compile(f"(?:{_RANK}[cdhs]){{2}}")
_SHORTHAND: Final = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_ANY_TWO: Final = ("random", "any", "any2", "*")
_EVERY_COMBO: Final = list(range(COMBOS))

# Each of these would otherwise be read as something else without a word: "AK♠" as all of AKs,
# "AKs:0,25" as no AKs and all of five-deuce, "22,5%" as deuces and the top 5%, and "AKs (50%)" as
# half of all hands.
_SPADE_FOR_SUITED: Final = re.compile(f"{_RANK}{_RANK}[♠♤]", re.IGNORECASE)
_DECIMAL_COMMA: Final = re.compile(r"(?::0(?:,|\. )[0-9]+%?|^[0-9]+,[0-9]+%)(?![^ ,;])")
_BRACKETED_WEIGHT: Final = re.compile(r"(?<=[^ ,;]) ?\( ?[0-9.]+% ?\)")


def parse_range(text: str) -> Range:
    """Read a range. A later term replaces an earlier one's weight; one bad term fails it all."""
    if len(text) > MAX_RANGE_TEXT:
        raise InputError(f"That range is too long: the limit is {MAX_RANGE_TEXT:,} characters.")
    terms = _terms(text)
    if not terms:
        raise InputError("Enter a hand or a range, such as JsJd or QQ+, AKs.")
    if len(terms) > _MOST_TERMS:
        raise InputError(f"That range is too long: the limit is {_MOST_TERMS:,} terms.")
    parts_by_combo = vec[i64]([0] * COMBOS)
    open_block, block_parts = "", i64(WHOLE)
    for term in terms:
        if block := _BLOCK.fullmatch(term):
            if bool(block[1]) != bool(open_block):
                raise InputError(f"{quoted(term)} is out of place. Write [50]JTs, KJo[/50].")
            marked = _parts(block[2] + "%", term)
            if open_block and marked != block_parts:
                raise InputError(f"{quoted(term)} does not close {quoted(open_block)}.")
            open_block = "" if open_block else term
            block_parts = marked if open_block else WHOLE
            continue
        hands, colon, weight = term.partition(":")
        combos = _combos(hands.lower(), term)
        parts = _parts(weight, term) if colon else block_parts
        for combo in combos:
            parts_by_combo[combo] = parts
    if open_block:
        raise InputError(f"{quoted(open_block)} is never closed. Write [50]JTs, KJo[/50].")
    result = Range.of_parts(parts_by_combo)
    if not len(result):
        raise InputError("That range has no hands left in it.")
    return result


def _terms(text: str) -> list[str]:
    """The terms as typed, with two single cards in a row joined into one hand."""
    if spade := _SPADE_FOR_SUITED.search(text):
        raise InputError(f"{quoted(spade[0])} is unclear. Give each card a suit, or write AKs.")
    tidy = _NOISE.sub("", " ".join(plain_text(text).split()))
    tidy = _SHAPE_IN_WORDS.sub(r"\1\2\3", _ANY_TWO_IN_WORDS.sub("any", tidy))
    if bracketed := _BRACKETED_WEIGHT.search(tidy):
        raise InputError(
            f"{quoted(bracketed[0].strip())} is unclear. Write a weight after a colon: AKs:50%."
        )
    if comma := _DECIMAL_COMMA.search(tidy):
        raise InputError(
            f"{quoted(comma[0])} is unclear. Write a weight with a point, as in :0.25, and a "
            "share as in 22.5%. If a new term follows, put a space after the comma."
        )
    terms: list[str] = []
    for token in _TOKEN.findall(tidy):
        if terms and _is_card(terms[-1]) and _is_card(token.partition(":")[0]):
            terms[-1] += token
        else:
            terms.append(token)
    return terms


def _is_card(text: str) -> bool:
    return len(text) <= 3 and _CARD.fullmatch(text.lower()) is not None


def _parts(weight: str, term: str) -> i64:
    if number := _WEIGHT.fullmatch(weight):
        value = float(number[1]) / (100 if number[2] else 1)
        if value <= 1:
            return max(to_parts(value), i64(value > 0))  # only a true zero removes a hand
    raise InputError(f"The weight in {quoted(term)} must be from 0 to 1, or from 0% to 100%.")


def _combos(hands: str, term: str) -> list[int]:
    if shorthand := _SHORTHAND.fullmatch(hands):
        return _shorthand_combos(shorthand, term)
    if _COMBO.fullmatch(hands):
        try:
            cards = parse_cards(hands)
        except InputError:
            raise InputError(f"{quoted(term)} holds the same card twice.") from None
        return [combo_of(cards[0], cards[1])]
    if hands in _ANY_TWO:
        return _EVERY_COMBO
    if share := _SHARE.fullmatch(hands):
        if float(share[1]) > 100:
            raise InputError(f"{quoted(term)} is more than all hands.")
        return top_combos(float(share[1]))
    if _is_card(hands):
        raise InputError(f"{quoted(term)} is one card, and a hand needs two.")
    if foreign := [character for character in term if not character.isascii()]:
        raise InputError(f"{spelled(foreign[0])} in {quoted(term)} is not a rank or a suit.")
    raise InputError(f"{quoted(term)} is not a hand. Try terms like QQ+, AKs, A5s-A2s or AhKh.")


def _shorthand_combos(shorthand: re.Match[str], term: str) -> list[int]:
    """A class such as AKs, perhaps followed by a plus or by the other end of a span."""
    high, low = _ranks(shorthand[1], shorthand[2])
    shape: str = shorthand[3]
    if high == low and shape:
        raise InputError(f"{quoted(term)} cannot be: a pair is neither suited nor offsuit.")
    end_high, end_low = high, low
    if shorthand[4]:
        end_high, end_low = (ACE, ACE) if high == low else (high, high - 1)
    elif shorthand[5]:
        end_high, end_low = _ranks(shorthand[5], shorthand[6])
        same_gap = high - low == end_high - end_low
        same_top = high == end_high and high not in (low, end_low)
        if shorthand[7] != shape or not (same_gap or same_top):
            raise InputError(
                f"The ends of {quoted(term)} do not match. They need the same top card, "
                "as in A5s-A2s, or the same gap, as in KQs-65s."
            )
    combos: list[int] = []
    for kicker in range(min(low, end_low), max(low, end_low) + 1):
        top = high if high == end_high else kicker + high - low
        if shape != "o" and top != kicker:
            combos += CELL_COMBOS[cell_of(top, kicker, True)]
        if shape != "s":
            combos += CELL_COMBOS[cell_of(top, kicker, False)]
    return combos


def _ranks(first: str, second: str) -> tuple[int, int]:
    one, other = [RANKS.index(text.replace("10", "t").upper()) for text in (first, second)]
    return max(one, other), min(one, other)

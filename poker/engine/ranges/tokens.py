"""Range text, however it was typed or pasted, cut into tokens.

No pattern here goes back over a run that it has read, so the time is in proportion to the text.
"""

import re
from typing import Final

from poker.engine.cards.deck import plain_text
from poker.engine.errors import InputError, quoted

RANK: Final = "(?:10|[2-9tjqka])"
CARD: Final = f"{RANK}[cdhs]"
NUMBER: Final = r"(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:e[-+]?[0-9]++)?"

_GAP: Final = r""" ,;()\[\]{}"'"""
_WORD_ENDS: Final = f"(?![^{_GAP}!:@])"
_DIGITS_OF_A_HAND: Final = "(?:10|[2-9]){2}"

# Spaces inside a term, the word "top", a #tag#, and the full stop a phone types for two spaces.
_NOISE: Final = re.compile(
    r" (?=[-:@+%])|(?<=[-:@]) |\btop ?(?=[0-9])|#\w++#|(?<!:0)\.(?= |$)", re.IGNORECASE
)
_SHAPE_IN_WORDS: Final = re.compile(
    rf"\b({RANK}(?:{RANK}|x)) (?:(s)uited|(o)ff(?:[- ]?suit)?)\b", re.IGNORECASE
)
_ANY_TWO_IN_WORDS: Final = re.compile(r"\bany (?:two|2)(?: cards)?\b", re.IGNORECASE)
_TWO_CARDS: Final = re.compile(
    f"(?<![^{_GAP}!:])({CARD})[{_GAP}]++({CARD}){_WORD_ENDS}", re.IGNORECASE
)

# "22:0.5" weighs deuces, and "60:AQs" is a leading weight. So is "22:55", but only in a text that
# has a plainer one.
_WEIGHED_DIGITS: Final = f"{_DIGITS_OF_A_HAND}:{NUMBER}%?{_WORD_ENDS}"
_PLAINLY_LEADING: Final = f"(?!{_WEIGHED_DIGITS}){NUMBER}:(?=[(*0-9a-z])"
_ANY_LEADING: Final = f"{_DIGITS_OF_A_HAND}:(?={_DIGITS_OF_A_HAND}{_WORD_ENDS})|{_PLAINLY_LEADING}"
_HAS_LEADING: Final = re.compile(f"(?<![^{_GAP}]){_PLAINLY_LEADING}", re.IGNORECASE)
_OTHER_TOKENS: Final = "|".join(
    [
        r"\[/?[0-9.]++%?\]",  # an end of a block: [50]
        rf"(?!{_DIGITS_OF_A_HAND} ){NUMBER}%? ?\(",  # the start of a weighted group: 40%(
        "weights?:",
        f"[:@][^{_GAP}!]*+",  # a weight after hands
        f"[^{_GAP}!:@]++",  # hands
        "[,;()!]",
    ]
)
_TOKEN: Final = re.compile(_OTHER_TOKENS, re.IGNORECASE)
_TOKEN_OR_LEADING: Final = re.compile(f"{_ANY_LEADING}|{_OTHER_TOKENS}", re.IGNORECASE)

# Each of these would otherwise be read as something else without a word: "AK♠" as all of AKs,
# "AKs:0,25" as no AKs and all of five-deuce, "22,5%" as deuces and the top 5%, "62,5:AKs" as
# six-deuce and a twentieth of AKs, and "AKs (50%)" as half of all hands.
_SPADE_FOR_SUITED: Final = re.compile(f"{RANK}{RANK}[♠♤]", re.IGNORECASE)
_DECIMAL_COMMA: Final = re.compile(
    r"(?:[:@]0(?:,|\. )[0-9]++%?|^[0-9]++,[0-9]++%)(?![^ ,;])|(?<![^ ,;])[0-9]{2},[0-9]:"
)
_BRACKETED_WEIGHT: Final = re.compile(r"(?<=[^ ,;!]) ?\( ?[0-9.]++% ?\)")


def tokens_of(text: str) -> list[str]:
    """The tokens as typed, with two single cards in a row joined into one hand."""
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
    pattern = _TOKEN_OR_LEADING if _HAS_LEADING.search(tidy) else _TOKEN
    return pattern.findall(_TWO_CARDS.sub(r"\1\2", tidy))

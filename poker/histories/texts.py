"""From bytes to hands: cutting a text at each hand's start, and finding the reader for each."""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import pairwise

from poker.engine.errors import InputError
from poker.histories import phh
from poker.histories.record import History, SetAside
from poker.histories.sites import SITES

LONGEST_HAND = 50_000  # characters
FORMATS = f"{', '.join(site.name for site in SITES)} and PHH"

_NUMBER = re.compile(r'(?:#|for Game |gamecode=")([A-Z]{0,3}\d[\d-]{0,39})(?![\d,])')
_HAND_NUMBER = re.compile(rf"(?:Hand|Game|GAME|HandId:|History|<game) ?{_NUMBER.pattern}", re.ASCII)
_IN_CHAT = r'[^\r\n]{0,200}" ?(?![^\r\n])'  # the line ends a quotation
_ANOTHER_SITE = r"(?:Hand|Game|GAME|HandId:) #\d{5}|Hand History for|<game game"
_ANY_SITE = "|".join([*(site.opening.pattern for site in SITES), _ANOTHER_SITE])
_OPENING = re.compile(f"(?:{_ANY_SITE})(?!{_IN_CHAT})")
_LINE_START = r"(?<![^\r\n\ufeff])[ \t]*"
_VARIANT = re.compile(r"variant[\"']?[ \t]*=")
_PHH_OPENING = re.compile(_LINE_START + f"[\"']?{_VARIANT.pattern}")
_PHH_HEADING = re.compile(_LINE_START + r"\[(?!_)[^\[\],\r\n]{1,80}\][ \t]*(?![^\r\n#])")
_LINE_END = re.compile("\r\n?|\ufeff")  # a mark inside a file shows where two were joined
_SEAT = re.compile(r"Seat \d+: ")
# As a web page, an email or a word processor gives them.
_TYPESET = {"\N{NO-BREAK SPACE}": " ", "\N{EN DASH}": "-", "\N{EM DASH}": "-", "“": '"', "”": '"'}


def cut(data: bytes, more: bool = False) -> tuple[list[str], int]:
    """The hands in these bytes, and how many of the bytes they used.

    If there is `more` to come, the last hand may be cut short, so it is left for the next call.
    Bytes that are not Unicode are kept as they are: all that matters of a name is that it repeats.
    """
    encoding = json.detect_encoding(data)
    try:
        text = codecs.getincrementaldecoder(encoding)("surrogateescape").decode(data)
    except UnicodeError:
        return [""], len(data)
    plain = text
    for typeset, typed in _TYPESET.items():
        plain = plain.replace(typeset, typed)
    starts = _starts(plain)
    if more and starts[-1]:
        used = len(text[: starts[-1]].encode(encoding, "surrogateescape"))
    else:
        starts, used = [*starts, len(text)], len(data)
    return [plain[start:end] for start, end in pairwise(starts)], used


def _starts(text: str) -> list[int]:
    variant = _VARIANT.search(text) and _PHH_OPENING.search(text)
    if not variant:
        starts = [found.start() for found in _OPENING.finditer(text)]
        # What comes first is only an email's greeting, unless it is a hand without its heading.
        return starts if starts and not _SEAT.search(text, 0, starts[0]) else [0, *starts]
    if _PHH_HEADING.search(text, 0, variant.start()):
        return [found.start() for found in _PHH_HEADING.finditer(text)]
    return [0, *(found.start() for found in _PHH_OPENING.finditer(text, variant.end()))]


def read_text(text: str) -> Iterator[History | SetAside]:
    """Every hand in a text, each either read and checked, or set aside with the reason."""
    return map(read_hand, cut(text.encode(errors="replace"))[0])


def read_hand(text: str) -> History | SetAside:
    text = _LINE_END.sub("\n", text)
    found = _HAND_NUMBER.search(text, 0, 500)
    number = found[1] if found else ""
    try:
        if len(text.rstrip()) > LONGEST_HAND:
            raise InputError(f"No hand is this long: the limit is {LONGEST_HAND:,} characters.")
        for site in SITES:
            if site.opening.match(text):
                return site.read(text, number)
        if not _VARIANT.search(text):
            raise InputError(f"This is not in a format that Matiz reads: {FORMATS}, in English.")
        fields = phh.fields_of(text)
        number = phh.number_of(fields)
        return phh.read_phh(fields)
    except InputError as error:
        return SetAside(number, "".join(c if c.isprintable() else "?" for c in str(error)))

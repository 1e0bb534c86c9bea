"""The texts of a question, once the edits that came with it are made."""

from collections.abc import Iterable
from contextlib import suppress

from django.http import QueryDict

from poker.analysis import presets
from poker.check.fields import CallsField, read_hands
from poker.check.parameters import BY_SEAT, COMMON, FIELDS, SUFFIXES, VILLAINS
from poker.engine import InputError, Range, range_text
from poker.engine.cards.combos import CELL_COMBOS, CELL_NAMES, COMBOS

SEATS = ("hero", *VILLAINS)
MAX_EDITS = 20

_CELLS = {name: cell for cell, name in enumerate(CELL_NAMES)}
_BRUSHES = {f"{percent}%": percent / 100 for percent in (100, 75, 50, 25, 0)}
_ORDER = ("hero", "board", *VILLAINS, *FIELDS)


class Entry:
    """Besides the fields, a query may hold edits, which are made in order.

    `set=bet=50` fills a field, `set=villain=CO baseline` puts a preset in a seat, and
    `set=villain2=` removes that seat. `paint=villain=AKs:50% AQs:0%` then gives cells a weight.
    A repeated `villain` fills the next seats.
    """

    def __init__(self, query: QueryDict) -> None:
        villains = query.getlist("villain")
        typed = {name: ",".join(query.getlist(name)) for name in query if name.startswith("holds")}
        typed = {name: str(query[name]) for name in query} | typed
        typed |= dict(zip(VILLAINS, villains, strict=False))
        for name, text in _edits(query, "set").items():
            if name in SEATS and text in presets():
                typed[name] = range_text(presets()[text].hands)
            elif name in VILLAINS[1:] and not text:
                typed.pop(name, None)
            else:
                typed[name] = text

        self.too_many_opponents = len(villains) > len(VILLAINS) or "villain6" in query
        # A seat that is blank while it is retyped stays until it is removed. The rest close up.
        kept = [suffix for suffix in SUFFIXES if not suffix or f"villain{suffix}" in typed]
        self.suffixes = SUFFIXES[: len(kept)]
        texts = {name: typed.get(name, "") for name in COMMON}
        for old, new in zip(kept, SUFFIXES, strict=False):
            names = zip(BY_SEAT[old], BY_SEAT[new], strict=True)
            texts |= {name: typed.get(source, "") for source, name in names}
        self.texts = {name: texts[name] for name in _ORDER if name in texts}

        # Strokes on a blank list of callers wait here: they start from the measured one.
        self.strokes = {n: s for n, s in _edits(query, "paint").items() if n in self.texts}
        self.painted = set(self.strokes)
        for name in self.painted & {*SEATS, *(f"calls{suffix}" for suffix in SUFFIXES)}:
            if name in SEATS or self.texts[name].strip():
                with suppress(InputError):  # the field will say what is wrong with its text
                    self.paint(name, _range_in(self.texts[name]))

    @property
    def free_seat(self) -> str | None:
        return next(iter(VILLAINS[len(self.suffixes) :]), None)

    def paint(self, name: str, start: Range | None) -> None:
        weights = [0.0] * COMBOS
        for combo, weight in start.items() if start else ():
            weights[combo] = weight
        for combo, weight in _painted(self.strokes.pop(name).split()):
            weights[combo] = weight
        nothing = "" if name in SEATS else CallsField.NONE
        self.texts[name] = range_text(Range.of_weights(weights)) if any(weights) else nothing


def _edits(query: QueryDict, kind: str) -> dict[str, str]:
    return dict(edit.partition("=")[::2] for edit in query.getlist(kind)[-MAX_EDITS:])


def _range_in(text: str) -> Range | None:
    return None if text.strip().lower() in ("", CallsField.NONE) else read_hands(text.strip())


def _painted(strokes: Iterable[str]) -> Iterable[tuple[int, float]]:
    for cell, brush in dict(stroke.partition(":")[::2] for stroke in strokes).items():
        if cell in _CELLS and brush in _BRUSHES:
            yield from ((combo, _BRUSHES[brush]) for combo in CELL_COMBOS[_CELLS[cell]])

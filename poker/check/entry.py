"""The texts of a question, once the edits that came with it are made."""

from collections.abc import Iterable

from django.http import QueryDict

from poker.check.presets import presets
from poker.display.links import VILLAINS
from poker.engine.ranges.writer import range_text

SEATS = ("hero", *VILLAINS)


class Entry:
    """Besides the fields, a query may hold edits.

    `set=villain=CO baseline` puts a preset in a seat, and `set=villain2=` removes the seat.
    `tidy=villain` asks for that seat's text back as the shortest shorthand, which is how the
    terms appended by painting are folded in. A repeated `villain` fills the next seats.
    """

    def __init__(self, query: QueryDict, names: Iterable[str]) -> None:
        villains = query.getlist("villain")
        typed = query.dict() | dict(zip(VILLAINS, villains, strict=False))
        for seat, name in dict(edit.partition("=")[::2] for edit in query.getlist("set")).items():
            if seat in SEATS and name in presets().by_name:
                typed[seat] = range_text(presets().by_name[name].hands)
            elif seat in SEATS and not name:
                typed.pop(seat, None)

        self.texts = {name: str(typed.get(name, "")) for name in names}
        self.painted = query.getlist("tidy")
        self.too_many_opponents = len(villains) > len(VILLAINS)
        # A seat that is blank while it is retyped stays on screen until it is removed.
        self.opponents = [seat for seat in VILLAINS if seat == "villain" or seat in typed]
        self.free_seat = next((seat for seat in VILLAINS if seat not in self.opponents), None)

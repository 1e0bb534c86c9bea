"""A question as the server handed it out. It comes back with the answer, perhaps weeks later."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from django.core.signing import Signer

from drills.makers import read_spot
from drills.spots import Spot

_SALT = "drills.ticket"


class Place(NamedTuple):
    """Which question it is, whatever address it has today."""

    series: str  # the key of a drill, or of Review, Today or the placement
    code: str
    number: int


@dataclass(frozen=True)
class Ticket:
    place: Place
    spot: Spot
    review: int | None = None  # the missed spot that it repeats

    def signed(self) -> str:
        """Plain JSON, since base64 would hide the repetition that keeps offline packs small."""
        text = json.dumps([self.place, self.spot.to_json(), self.review], separators=(",", ":"))
        return Signer(salt=_SALT).sign(text)

    @classmethod
    def from_signed(cls, text: str) -> Self:
        """Raises BadSignature unless this server wrote the text."""
        place, spot, review = json.loads(Signer(salt=_SALT).unsign(text))
        return cls(_place(place), read_spot(spot), review)


def _place(signed: Any) -> Place:
    """Version 1.0.0 signed it as "/drills/<series>/<code>/<number>/"."""
    series, code, number = signed.split("/")[2:5] if isinstance(signed, str) else signed
    return Place(series, code, int(number))

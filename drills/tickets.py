"""A question as the server handed it out. It comes back with the answer, perhaps weeks later."""

import json
from dataclasses import dataclass
from typing import Self

from django.core.signing import Signer

from drills.spots import Spot

_SALT = "drills.ticket"


@dataclass(frozen=True)
class Ticket:
    id: str  # the question's own address, which no other question has
    spot: Spot
    review: int | None = None  # the missed spot that it repeats

    def signed(self) -> str:
        """Plain JSON, since base64 would hide the repetition that keeps offline packs small."""
        text = json.dumps([self.id, self.spot.to_json(), self.review], separators=(",", ":"))
        return Signer(salt=_SALT).sign(text)

    @classmethod
    def from_signed(cls, text: str) -> Self:
        """Raises BadSignature unless this server wrote the text."""
        id, spot, review = json.loads(Signer(salt=_SALT).unsign(text))
        return cls(id, Spot.from_json(spot), review)

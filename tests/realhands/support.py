"""Ways to find spots, answer them and read the pages."""

import html
import re
from random import Random

from poker.display.pictures import FACES
from poker.engine.rules.actions import is_aggressive
from realhands.catalogue import Filters
from realhands.models import RealAnswer
from realhands.spots import Address, spot_at

FRAGMENT = {"HX-Request-Type": "partial"}


def addresses(catalogue, places):
    return list(
        map(Address, catalogue.hands[places].tolist(), catalogue.decisions[places].tolist())
    )


def sample(hands, catalogue, count, seed=1, **filters):
    places = Random(seed).sample(catalogue.matching(Filters(**filters)).tolist(), count)
    return [spot_at(hands, address) for address in addresses(catalogue, places)]


def path(spot, rest=""):
    return f"/real-hands/{spot.address.hand}/{spot.address.decision}/{rest}"


def as_the_pro(spot):
    """The recorded move, as the controls would send it."""
    if is_aggressive(spot.made):
        return {"move": "raise", "amount": str(spot.made.to)}
    return {"move": "fold" if spot.made.kind == "fold" else "call"}


def answer(client, spot, move=None):
    return client.post(path(spot), move or as_the_pro(spot), headers=FRAGMENT)


def words(markup):
    """The text of a response, or of some HTML, on one line."""
    text = re.sub(r"<[^>]+>", " ", getattr(markup, "text", markup))
    return " ".join(html.unescape(text).split())


def cards_in(markup):
    return {card for card in range(52) if f'aria-label="{FACES[card].name}"' in markup}


def store(player, rows):
    """Answers that differ from one plain answer by the fields in each row."""
    plain = {
        "decision": 1, "street": 3, "seat": 5, "hole": "AhKh", "board": "Qh7h2c3d9s",
        "pot": 900, "to_call": 300, "facing": True,
        "your_kind": "call", "your_to": 0, "pro_kind": "call", "pro_to": 0,
        "ai_kind": "call", "ai_mix": [["call", 0, 1.0]], "ai_learned": True, "ai_weights": "0",
    }  # fmt: skip
    first = RealAnswer.objects.of(player).count() + 1
    RealAnswer.objects.bulk_create(
        RealAnswer(player=player, number=number, **{"hand": number} | plain | row)
        for number, row in enumerate(rows, first)
    )

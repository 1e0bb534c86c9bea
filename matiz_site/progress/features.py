"""The apps that keep something about a player, and all that they keep as one JSON document.

Each has a `progress` module with `summary(player)`, which templates/<app>/progress.html shows, and
`export(player)`. Its rows hang from the player, so deleting needs nothing more.
"""

import json
from collections.abc import Iterator

from django.core.serializers.json import DjangoJSONEncoder

import drills.progress
import realhands.progress
import table.progress
from poker.models import Player

FEATURES = {"drills": drills.progress, "table": table.progress, "realhands": realhands.progress}


def summaries(player: Player | None) -> dict[str, object]:
    return {app: player and feature.summary(player) for app, feature in FEATURES.items()}


def exported(player: Player) -> Iterator[str]:
    own = {
        "created": player.created,
        "last_seen": player.last_seen,
        "preferences": player.preferences,
    }
    return _json(
        {"player": own} | {app: feature.export(player) for app, feature in FEATURES.items()}
    )


def _json(value: object) -> Iterator[str]:
    """JSON in pieces. An iterator becomes a list without ever being in memory whole."""
    if isinstance(value, dict):
        yield "{"
        for place, (key, item) in enumerate(value.items()):
            yield f"{',' if place else ''}\n{json.dumps(str(key))}: "
            yield from _json(item)
        yield "\n}"
    elif isinstance(value, Iterator):
        yield "["
        for place, item in enumerate(value):
            yield f"{',' if place else ''}\n{json.dumps(item, cls=DjangoJSONEncoder)}"
        yield "\n]"
    else:
        yield json.dumps(value, cls=DjangoJSONEncoder)

"""Whole requests, on a state folder of their own, with /check/ as their yardstick.

Importing this sets Django up, so import it before any models.
"""

import os
import tempfile
from random import Random

import django
from django.test import Client

from benchmarks.timing import draw_spot
from poker import engine
from poker.engine.ranges.baseline import BASELINE

FRAGMENT = {"HX-Request-Type": "partial"}

_home = tempfile.TemporaryDirectory(prefix="matiz-benchmark-")
os.environ |= {"MATIZ_HOME": _home.name, "DJANGO_SETTINGS_MODULE": "matiz_site.settings"}
os.environ["MATIZ_COUNT_LIMIT"] = "0"  # a benchmark is one network that never pauses
os.environ.pop("DATABASE_URL", None)  # never fill a real database with made-up players
django.setup()

from matiz_site.startup import prepared_application  # noqa: E402

prepared_application()


def visitor() -> Client:
    return Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})


def check_query(random: Random) -> dict[str, str]:
    """A fresh hand and flop against the button's range, facing a bet."""
    spot = draw_spot(random)
    hero, board = engine.cards_text(spot.hole), engine.cards_text(spot.board)
    villain = engine.range_text(BASELINE["Button"])
    return {"hero": hero, "board": board, "villain": villain, "pot": "100", "bet": "50"}

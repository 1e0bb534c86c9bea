"""Use every screen of a running Matiz, and fetch every file that they and the worker name."""

import json
import random
import re
import time
from collections.abc import Iterable, Iterator
from urllib.parse import urlencode

from poker import engine
from poker.engine.cards.combos import COMBO_CARDS
from tools.regular import STALE, RefusedError, Regular
from tools.visitor import Page, Visitor

EXAMPLE = "/check/?hero=AhKh&board=Qh7h2c&villain=JsJd&pot=100&bet=50"
SCREENS = [
    *("/", EXAMPLE, "/rankings/", "/drills/", "/progress/", "/table/", "/real-hands/", "/about/"),
    *("/hands/", "/hands/enter/?seats=2&small=1&big=2&you=2&play=AhKh"),
    "/hands/entered/?seats=2&small=1&big=2&you=1&play=AhKh-r6-f",
    *("/offline/", "/sw.js", "/manifest.webmanifest"),
]
IMPORT_SECONDS = 180


def faults(port: int) -> Iterator[str]:
    visitor = Visitor(port)
    if unready := wait_until_ready(visitor):
        yield unready
        return
    yield from broken(visitor, [visitor.get(address) for address in SCREENS])
    yield from _weighted_link_faults(visitor)

    player = Regular([port], seed=0)
    try:
        pages = [*player.try_everything(), *map(player.get, SCREENS)]
        links = {link for page in pages for link in page.markup.links if link.startswith("/")}
        yield from broken(visitor, [*pages, *map(player.get, sorted(links))])
    except RefusedError as error:
        yield str(error)


def wait_until_ready(visitor: Visitor) -> str:
    """What is still not ready once the recorded hands have had time to be imported."""
    deadline = time.monotonic() + IMPORT_SECONDS
    while True:
        health = json.loads(visitor.get("/healthz").text)
        unready = [part for part in ("database", "agent", "hands") if health[part] != "ready"]
        if unready != ["hands"] or time.monotonic() > deadline:
            return f"Not ready: {', '.join(unready)}." if unready else ""
        time.sleep(0.5)


def broken(visitor: Visitor, pages: Iterable[Page]) -> Iterator[str]:
    """The pages that failed, and the files that they name and the server lacks."""
    needs: dict[str, str] = {}
    for page in pages:
        if page.status not in (200, STALE):
            yield f"{page.address} gave {page.status}."
        needs |= dict.fromkeys(re.findall(r"/static/[\w./-]+\.\w+", page.text), page.address)
        if page.address == "/sw.js":  # it also keeps pages, and fails to install without one
            readable = re.search(r'"readable": (\[.*?\])', page.text)
            needs |= dict.fromkeys(json.loads(readable[1]) if readable else [], page.address)
    for need, address in needs.items():
        if (status := visitor.send("GET", need).status) != 200:
            yield f"{address} needs {need}, which gave {status}."


def _weighted_link_faults(visitor: Visitor) -> Iterator[str]:
    """Each of the 1,326 hands has a weight of its own, which makes the longest link there is."""
    weights = random.Random(1)
    text = ",".join(
        f"{engine.cards_text(cards)}:{weights.randint(1, 999) / 1000}" for cards in COMBO_CARDS
    )
    board = "Qh7h2c"
    posted = visitor.send(
        "POST", "/check/", urlencode({"hero": "AhKh", "board": board, "villain": text})
    )
    shared = Visitor(visitor.port).get(posted.headers["Location"] or "/check/")
    hero, hands = engine.parse_range("AhKh"), engine.parse_range(text)
    equity = engine.equity(hero, [hands], engine.parse_cards(board)).equity
    if not posted.headers["Location"] or shared.status != 200 or f"{equity:.1%}" not in shared.text:
        yield f"A link with a fully weighted range does not give its equity ({shared.status})."

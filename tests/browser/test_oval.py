"""The table's picture at its most crowded, for every number of seats."""

import pytest
from django.template import engines

from poker.display.onlooker import Onlooker
from poker.display.story import story_of
from poker.display.units import big_blinds
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import apply_all
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.django_db(transaction=True)

HOLES = ("2c3d", "2d3h", "2h3s", "2s3c", "4c5d", "4d5h", "4h5s", "4s5c", "6c7d", "6d7h")
PICTURES = """{% from "pictures/table.html" import table_picture %}
{% for scene in scenes %}{{ table_picture(scene) }}{% endfor %}"""

# The smallest box that any page gives it, then a tall one, a wide one and a large one.
BOXES = ((304, 288), (374, 520), (780, 300), (780, 640))

STRAYS = """() => [...document.querySelectorAll(".seat > * > *")].filter((part) => {
  const [box, felt] = [part, part.closest(".felt")].map((each) => each.getBoundingClientRect());
  return Math.min(box.top - felt.top, felt.bottom - box.bottom) < -1;
}).map((part) => part.outerHTML)"""


def crowded_scenes(players):
    """Everyone has a long bet out on the river, and then wins with the longest name of a hand."""
    seats = [f"p{number}" for number in range(1, players + 1)]
    preflop = seats[::-1] if players == 2 else seats[2:] + seats[:2]
    actions = [f"d dh {seat} {hole}" for seat, hole in zip(seats, HOLES, strict=False)]
    actions += [f"{seat} cc" for seat in preflop]
    for cards in ("TcTdTh", "As"):
        actions += [f"d db {cards}", *(f"{seat} cc" for seat in seats)]
    actions += ["d db Ks", "p1 cbr 10050", *(f"{seat} cc" for seat in seats[1:])]
    actions += [f"{seat} sm {hole}" for seat, hole in zip(seats, HOLES, strict=False)]
    hand = Hand([25_050] * players, (50, 100))
    apply_all(hand, actions)
    onlooker = Onlooker(players // 2, ("Research AI",) * players, big_blinds(100), sees_all=True)
    scenes = story_of(hand, onlooker).scenes
    return [scene for scene in scenes if all(seat.bet for seat in scene.seats)][-2:]


def test_nothing_on_the_table_hides_anything_else(open_page):
    scenes = [scene for players in range(2, 11) for scene in crowded_scenes(players)]
    assert [scene.kind for scene in scenes] == ["move", "payout"] * 9
    page = open_page("/table/")
    html = engines.all()[0].from_string(PICTURES).render({"scenes": scenes})
    page.locator("main").evaluate("(main, html) => main.innerHTML = html", html)
    for width, height in BOXES:
        page.set_viewport_size({"width": width + 16, "height": 600})
        page.evaluate("size => document.body.style.cssText = `--felt-height: ${size}px`", height)
        assert (width, layout_faults(page), page.evaluate(STRAYS)) == (width, [], [])

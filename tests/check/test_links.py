import random

from django.http import QueryDict
from django.test import Client

from poker import engine
from poker.check.forms import CheckForm
from poker.display.links import MAX_LINK, check_link
from poker.engine.cards.combos import COMBOS
from tests.check.pages import EXAMPLE, PARTIAL, equity, typed

HOLE, FLOP = engine.parse_cards("AhKh"), engine.parse_cards("Qh7h2c")


def scattered(digits):
    """Every combo with a weight of its own."""
    draw = random.Random(digits)
    return engine.Range.of_weights(round(draw.uniform(0.01, 1), digits) for _ in range(COMBOS))


def form_of(link):
    return CheckForm(QueryDict(link.partition("?")[2]))


def test_a_simple_question_has_a_readable_link():
    link = check_link(HOLE, [engine.parse_cards("JsJd")], FLOP, pot=100, bet=50.0)
    assert link == "/check/?hero=AhKh&board=Qh7h2c&villain=JsJd&pot=100&bet=50"


def test_a_link_carries_every_seat_and_amount():
    villains = [engine.parse_range("QQ+, AKs:0.5"), engine.parse_range("22+")]
    amounts = {"pot": 1_234_567.5, "bet": 900, "already_in": 300, "stack": 5000}
    form = form_of(check_link(HOLE, villains, FLOP, **amounts, all_in=True))
    assert [form.readings[seat].hands for seat in ("villain", "villain2")] == villains
    assert form.odds == engine.price(1_234_567.5, 900, 300, 5000, all_in=True, callers=0)


def test_a_fully_weighted_range_fits_a_link_and_comes_back_as_text(client):
    hands = scattered(3)
    link = check_link(HOLE, [hands], FLOP)
    assert len(link) <= MAX_LINK
    assert engine.parse_range(typed(client.get(link).text, "villain")) == hands


def test_an_edit_pushes_an_address_that_gives_the_same_answer(client):
    question = EXAMPLE | {"villain": engine.range_text(scattered(2)), "flop_bet": "on"}
    response = client.post("/check/", question, headers=PARTIAL)
    assert len(response["HX-Push-Url"]) <= MAX_LINK
    assert equity(client.get(response["HX-Push-Url"]).text) == equity(response.text) is not None


def test_a_posted_form_needs_no_token_and_lands_on_its_link():
    response = Client(enforce_csrf_checks=True).post("/check/", EXAMPLE | {"dead": ""})
    assert response["Location"] == "/check/?hero=AhKh&board=Qh7h2c&villain=JsJd&pot=100&bet=50"


def test_a_question_too_long_for_a_link_is_answered_where_it_is_posted(client):
    response = client.post("/check/", EXAMPLE | {"villain": engine.range_text(scattered(12))})
    assert equity(response.text)
    assert "Too long for a link" in response.text


def test_an_emptied_form_stays_empty(client):
    page = client.post("/check/", dict.fromkeys(EXAMPLE, ""), follow=True).text
    assert typed(page, "hero") == ""

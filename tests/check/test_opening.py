"""Other screens reach Check a hand however long their question is."""

import html
import re
from random import Random

import pytest
from django.template import engines

from poker.check.opening import open_question
from poker.display import links
from poker.engine import parse_cards, parse_range
from poker.engine.cards.deck import DECK, cards_text
from tests.check.pages import equity

pytestmark = pytest.mark.django_db

GUNICORN_LIMIT = 4094 - len("GET  HTTP/1.1")


def link_against(opponents):
    random = Random(1)
    combos = [cards_text((high, low)) for high in DECK for low in DECK if low < high]
    ranges = [
        parse_range(",".join(f"{combo}:{random.randint(1, 999) / 1000}" for combo in combos))
        for _ in range(opponents)
    ]
    return links.check_link(parse_cards("AhKh"), ranges, parse_cards("Qh7h2c"), pot=90, bet=45)


def button_for(link):
    source = '{% from "pictures/check_button.html" import check_button %}{{ check_button(link) }}'
    return engines["jinja2"].from_string(source).render({"link": link})


def test_one_weighted_range_is_a_plain_link(rf):
    link = link_against(1)
    assert html.unescape(re.search(r'href="([^"]+)', button_for(link))[1]) == link
    assert open_question(rf.get("/"), link).url == link


def test_a_question_too_long_for_gunicorn_is_posted_and_gets_the_same_answer(client):
    link = link_against(3)
    assert len(link) > GUNICORN_LIMIT
    button = button_for(link)
    assert "href" not in button
    assert 'method="post" action="/check/"' in button
    posted = client.post("/check/", dict(re.findall(r'name="(\w+)" value="([^"]*)', button)))
    assert equity(posted.text) == equity(client.get(link).text) is not None


def test_a_redirect_too_long_for_gunicorn_is_answered_in_place(client, rf):
    link = link_against(3)
    assert equity(open_question(rf.get("/"), link).text) == equity(client.get(link).text)

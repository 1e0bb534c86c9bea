"""Home is the same for everyone, and where to carry on is fetched apart."""

import re

import pytest
from django.test import Client

from tests.check.pages import words
from tests.drills.playing import play

pytestmark = pytest.mark.django_db


def waiting(client):
    """The bookmarks that are marked as waiting: their words, and where each leads."""
    links = re.findall(r'href="([^"]+)" class="waiting">(.*?)</a>', carry_on(client).text, re.S)
    return {words(text): href for href, text in links}


def carry_on(client):
    return client.get("/carry-on/")


def test_a_new_visitor_has_nothing_to_carry_on_and_gets_no_cookie(client):
    response = carry_on(client)
    assert (response.status_code, list(response.cookies)) == (204, [])


def test_home_itself_holds_nothing_of_the_player(client):
    play(client, hands=3, misses=1)
    assert client.get("/").text == Client().get("/").text
    assert "no-store" in carry_on(client)["Cache-Control"]


def test_the_unfinished_round_last_played_is_offered_at_its_next_hand(client):
    play(client, "outs", hands=2)
    play(client, "equity", hands=3)
    play(client, "position")
    ((text, path),) = waiting(client).items()
    assert text == "Equity Finish your round"
    assert "Hand 4 of 10" in client.get(path, follow=True).text


def test_reviews_a_hand_in_play_and_a_round_of_real_hands_are_offered(client, recorded_hands):
    play(client, misses=2)
    client.post("/table/deal/", {"after": 0})
    client.post("/real-hands/6367/9/", {"move": "call"})
    assert waiting(client) == {
        "Review 2 missed spots are due": "/drills/review/",
        "The Table Your move in hand 1": "/table/",
        "Real hands 1 of 10 answered in round 1": "/real-hands/next/",
    }

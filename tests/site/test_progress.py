"""Progress, the private link, the export and the delete."""

import json
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from drills import progress
from drills.models import DrillAnswer
from poker.models import Player
from poker.web import players
from tests.drills.playing import play, player_of, text_of

pytestmark = pytest.mark.django_db


def link_of(client):
    return re.search(r'id="private-link" value="([^"]+)', client.get("/progress/").text)[1]


def export_of(client):
    return json.loads(client.get("/progress/export/").getvalue())


def test_a_new_visitor_has_nothing_stored(client):
    assert "Nothing is stored about you yet" in client.get("/progress/").text
    assert client.get("/progress/export/").status_code == 404
    assert not Player.objects.exists()


def test_the_cookie_lasts_a_year_renews_and_is_stored_only_as_a_hash(client):
    play(client, hands=1)
    token = client.cookies[players.COOKIE].value
    response = client.get("/progress/", secure=True)
    cookie = response.cookies[players.COOKIE]
    assert (cookie.value, cookie["max-age"]) == (token, 365 * 24 * 3600)
    assert (cookie["httponly"], cookie["secure"], cookie["samesite"]) == (True, True, "Lax")
    assert set(response["Cache-Control"].split(", ")) == {"private", "no-store"}
    assert token not in str(Player.objects.values().get())


def test_a_malformed_cookie_is_replaced(client):
    client.cookies[players.COOKIE] = "guessable"
    assert players.TOKEN.fullmatch(client.get("/drills/").cookies[players.COOKIE].value)


def test_accuracy_and_speed_are_plotted_by_round(client):
    play(client, misses=5)
    play(client, misses=1)
    page = client.get("/progress/").text
    assert "70% right, oldest round first: 50%, 90%" in page
    assert "2.5 s a hand, oldest round first: 2.5 s, 2.5 s" in page


def test_the_weakest_kind_is_named_with_a_button_to_drill_it(client):
    play(client, "equity", misses=6, query="?focus=combo")
    play(client, misses=1)
    page = client.get("/progress/")
    assert "flush and straight draws together. 4 of 10 right in Equity" in text_of(page)
    assert 'href="/drills/equity/new/?focus=combo"' in page.text


def test_a_long_history_is_counted_but_not_read(client):
    play(client, hands=1)
    copy = DrillAnswer.objects.values().get() | {"id": None, "correct": False}
    DrillAnswer.objects.bulk_create(DrillAnswer(**copy | {"number": 2 + i}) for i in range(1000))
    with CaptureQueriesContext(connection) as queries:
        summary = progress.summary(Player.objects.get())
    assert (summary.answers, summary.records[0].score.scored) == (1001, progress.RECENT)
    assert all("LIMIT" in query["sql"] or "COUNT" in query["sql"] for query in queries)


@pytest.mark.parametrize("pasted", ["{}", " <{}>.\n", "My link: {} see you"])
def test_the_private_link_continues_on_another_device(client, pasted):
    play(client, hands=1)
    other = Client()
    assert (
        other.post("/progress/continue/", {"link": pasted.format(link_of(client))}).url
        == "/progress/"
    )
    assert player_of(other) == player_of(client) is not None


@pytest.mark.parametrize(
    ("link", "message"),
    [("", "Paste your"), ("http://x/#short<b>", "cut short"), ("#" + "a" * 43, "Was it deleted")],
)
def test_a_bad_link_says_why_and_loses_nothing(client, link, message):
    play(client, hands=1)
    response = client.post("/progress/continue/", {"link": link})
    assert (response.status_code, player_of(client)) == (400, Player.objects.get())
    assert message in response.text
    assert "short<b>" not in response.text


def test_the_export_holds_your_data_and_nobody_else_s(client):
    play(Client(), "equity", misses=4)
    play(client, misses=2)
    data = export_of(client)
    assert [each["spot"] for each in data["drills"]["answers"]] == [
        each.spot for each in DrillAnswer.objects.filter(series="outs").order_by("id")
    ]
    assert len(data["drills"]["reviews"]) == 2
    assert data["player"]["preferences"] == {"drills_level_outs": 2}


def test_delete_removes_yours_alone_and_ends_the_private_link(client):
    other = Client()
    play(other, hands=1)
    play(client, misses=3)
    link = link_of(client)
    assert client.get("/progress/delete/").status_code == 405
    assert "has been deleted" in client.post("/progress/delete/", follow=True).text
    assert DrillAnswer.objects.get().player == Player.objects.get() == player_of(other)
    play(client, hands=1)
    assert Client().post("/progress/continue/", {"link": link}).status_code == 400

from unittest import mock

import pytest
from django import db
from django.test import Client

from poker import engine
from poker.models import Player
from poker.web.limits import allowances
from poker.web.limits.allowances import OverLimitError, charge_count, charge_new_player
from poker.web.limits.models import Usage
from poker.web.limits.network import network_of
from tools.tour import EXAMPLE

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def clock():
    with mock.patch.object(allowances, "time") as time:
        time.time.return_value = 600_000 + 100
        yield time.time


def ask(request, seats, board="", dead=""):
    ranges = [engine.parse_range(seat) for seat in seats.split()]
    charge_count(request, ranges, engine.parse_cards(board), engine.parse_cards(dead))


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "198.51.100.1", "192.0.2.9"),
        (1, "198.51.100.1", "198.51.100.1"),
        (1, "203.0.113.66, 198.51.100.1", "198.51.100.1"),
        (2, "203.0.113.66, 198.51.100.1, 192.0.2.8", "198.51.100.1"),
        (1, "198.51.100.1:5678", "198.51.100.1"),
        (1, "::ffff:198.51.100.1", "198.51.100.1"),
        (1, "2001:db8:1:2:aaaa::1", "2001:db8:1:2::/64"),
        (1, "[2001:db8:1:2:bbbb::2]:5678", "2001:db8:1:2::/64"),
        (1, "unknown", "192.0.2.9"),
        (1, "", "192.0.2.9"),
        (3, "203.0.113.66", "192.0.2.9"),
    ],
)
def test_only_the_proxies_own_word_is_believed(rf, settings, proxies, forwarded, expected):
    settings.MATIZ_PROXIES = proxies
    request = rf.get("/", headers={"X-Forwarded-For": forwarded}, REMOTE_ADDR="192.0.2.9")
    assert network_of(request) == expected


def test_a_limit_holds_for_one_network_one_act_and_one_period(rf, settings, clock):
    settings.MATIZ_PLAYER_LIMIT = settings.MATIZ_COUNT_LIMIT = 2
    school, home = rf.get("/", REMOTE_ADDR="192.0.2.1"), rf.get("/", REMOTE_ADDR="192.0.2.2")
    charge_new_player(school)
    charge_new_player(school)
    with pytest.raises(OverLimitError, match=r"new players .* 9 minutes") as refusal:
        charge_new_player(school)
    assert refusal.value.seconds == 500

    charge_new_player(home)
    ask(school, "AhKh random random")
    clock.return_value += 500
    charge_new_player(school)


def test_no_address_is_stored_and_old_periods_go(rf, clock):
    charge_new_player(rf.get("/"))
    first = Usage.objects.get()
    clock.return_value += 1200
    charge_new_player(rf.get("/"))
    assert Usage.objects.get().key != first.key
    assert "127.0.0.1" not in first.key


def test_zero_is_no_limit(rf, settings):
    settings.MATIZ_PLAYER_LIMIT = 0
    charge_new_player(rf.get("/"))
    assert not Usage.objects.exists()


@pytest.mark.parametrize(
    ("question", "costly"),
    [
        (("AhKh JsJd", "Qh7h2c"), False),
        (("AhKh random", "Qh7h2c"), False),
        (("random random",), False),
        (("AhKh JsJd 9c9d 5c6c",), False),
        (("random random", "Qh7h2c3d"), False),
        (("AhKh random", "", "2s"), True),
        (("AhKh JsJd 30%",), True),
        (("15% 30%", "Qh7h2c"), True),
        (("random random random", "Qh7h2c3dTs"), True),
    ],
)
def test_only_a_costly_count_touches_the_database(rf, django_assert_num_queries, question, costly):
    with django_assert_num_queries(2 if costly else 0):
        ask(rf.get("/"), *question)


def test_a_count_goes_ahead_without_the_database(rf, caplog):
    with mock.patch.object(db.connection, "cursor", side_effect=db.OperationalError("disk full")):
        ask(rf.get("/"), "15% 30%", "Qh7h2c")
    assert "cannot be kept: disk full" in caplog.text


def test_past_the_limit_a_large_count_waits_and_an_ordinary_one_does_not(client, settings):
    settings.MATIZ_COUNT_LIMIT = 1
    large = "/check/?hero=QQ,AK&villain=30%25&board=Qh7h2c"
    assert [client.get(address).status_code for address in (large, large, EXAMPLE)] == [
        200,
        429,
        200,
    ]


def test_past_the_limit_a_new_player_waits_and_a_stored_one_does_not(client, settings):
    settings.MATIZ_PLAYER_LIMIT = 1
    replies = [each.post("/drills/ranges/") for each in (client, Client(), client)]
    assert [reply.status_code for reply in replies] == [302, 429, 302]
    assert Player.objects.count() == 1

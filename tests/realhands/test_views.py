import re
from itertools import combinations
from urllib.parse import parse_qs, urlsplit

import eval7
import pytest

from agents import default
from agents.advice import Advice, Option
from agents.loading import AgentUnavailableError
from poker import engine
from poker.display.formats import percent
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import Move
from poker.models import Player
from poker.web import players
from poker.web.hands_store import HandsUnavailableError, State
from realhands.catalogue import Filters
from realhands.models import RealAnswer
from realhands.spots import Address, spot_at
from tests.realhands.support import FRAGMENT, addresses, answer, path, sample, store, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def spot(recorded_hands, catalogue):
    """A turn on which the Pro called a bet, heads-up, and went on to the river."""
    spots = sample(recorded_hands, catalogue, 200, street=2, facing=1)
    return next(
        s
        for s in spots
        if s.made.kind == "call" and s.following and s.view.folded.count(False) == 2
    )


def landed_on(response, hands):
    numbers = re.findall(r"\d+", response.redirect_chain[-1][0])
    return spot_at(hands, Address(*map(int, numbers)))


def test_looking_stores_nothing_and_no_cache_keeps_a_page(client, spot):
    for address in ("/real-hands/", "/real-hands/next/", path(spot)):
        response = client.get(address, follow=True)
        assert response.status_code == 200
        assert "no-store" in response["Cache-Control"]
    assert not Player.objects.exists()


def test_filters_choose_the_spot_and_are_remembered(client, recorded_hands):
    chosen = {"street": "0", "seat": "0", "facing": "0", "pot": "0", "unseen": "on"}
    first = client.post("/real-hands/", chosen, follow=True)
    for response in [first, *[client.get("/real-hands/next/", follow=True) for _ in range(5)]]:
        spot = landed_on(response, recorded_hands)
        assert (spot.view.street, spot.view.seat, spot.view.current_bet) == (0, 0, 100)
        assert spot.recorded.held_out
    checked = re.findall(
        r'name="(\w+)"(?: value="(\w*)")? checked', client.get("/real-hands/").text
    )
    assert {name: value or "on" for name, value in checked} == chosen


def test_the_lobby_counts_the_spots_that_fit(client, recorded_hands):
    assert "76,187 spots" in words(client.get("/real-hands/"))
    assert "7,627 spots" in words(client.get("/real-hands/", {"unseen": "on"}, headers=FRAGMENT))


def test_a_bad_filter_is_named_and_the_others_are_kept(client, recorded_hands):
    response = client.post("/real-hands/", {"street": "9", "pot": "2"})
    assert response.status_code == 422
    assert "Choose one of these." in response.text
    assert 'name="pot" value="2" checked' in response.text


def test_filters_that_nothing_fits_say_so(client, recorded_hands):
    response = client.post("/real-hands/", {"street": 0, "facing": 0, "pot": 2}, follow=True)
    assert "No spot fits" in words(response)


def test_filters_that_are_used_up_say_so(client, catalogue):
    client.post("/real-hands/", {"street": 3, "pot": 2, "unseen": "on"})
    fitting = addresses(catalogue, catalogue.matching(Filters(street=3, pot=2, unseen=True)))
    store(Player.objects.get(), [address._asdict() for address in fitting])
    assert "You have answered or seen every spot" in words(client.get("/real-hands/next/"))


@pytest.mark.parametrize("rest", ["", "reveal/", "ranges/", "check/"])
def test_a_wrong_address_is_not_found(client, recorded_hands, rest):
    first = recorded_hands[0]
    seats = [action.seat for action in first.replay().actions]
    research_ai = seats.index(first.players.index(0)) + 1
    wrong = ["0/1", "10001/1", "1/0", f"1/{len(seats) + 1}", f"1/{research_ai}", "-1/1", "AhKh/1"]
    for address in [*wrong, f"{10**30}/1", f"1/{10**30}"]:
        assert client.get(f"/real-hands/{address}/{rest}").status_code == 404, address


def test_other_methods_are_refused(client, spot):
    assert client.put(path(spot)).status_code == 405
    assert client.post(path(spot, "reveal/")).status_code == 405


def test_cards_in_a_request_never_reach_the_agent(client, spot, monkeypatch):
    asked, advise = [], default.agent().advise
    monkeypatch.setattr(default.agent(), "advise", lambda view: asked.append(view) or advise(view))
    cards = {"hero": "AsAd", "hole": "AsAd", "board": "2c3c4c", "hand": "1"}
    client.post(path(spot), {"move": "call"} | cards, query_params=cards)
    assert asked == [spot.view]


def test_the_comparison_shows_three_moves_the_facts_and_the_cautions(client, spot):
    page = answer(client, spot, {"move": "fold"})
    text, call = words(page), spot.view.to_call
    assert f"You Fold {spot.pro} Call {call:,} Matiz AI" in text
    assert f"a call needs {percent(call / (spot.view.pot + call))}" in text
    for caution in ("imitates pros, weak", "an example, not a verdict", "does not grade"):
        assert caution in text
    assert f'href="/real-hands/{spot.following.hand}/{spot.following.decision}/"' in page.text


def test_a_bet_of_another_size_is_a_match(client, recorded_hands, catalogue):
    spots = sample(recorded_hands, catalogue, 30, street=1, facing=0, pot=0)
    bet = next(spot for spot in spots if spot.made.kind == "bet")
    page = answer(client, bet, {"move": "raise", "amount": " 5,000 "})
    assert "Same move, different size" in words(page)
    stored = RealAnswer.objects.get()
    assert (stored.your_kind, stored.your_to, stored.matched) == ("bet", 5000, True)


@pytest.mark.parametrize(("number", "recall"), [(1000, False), (1001, True)])
def test_it_says_whether_the_agent_learned_from_the_hand(client, recorded_hands, number, recall):
    spot = next(filter(None, (spot_at(recorded_hands, Address(number, n)) for n in (1, 2))))
    text = words(answer(client, spot))
    assert ("learned from this very hand" in text, "never saw" in text) == (recall, not recall)


def test_the_agents_move_is_its_likeliest_kind_with_the_sizes_together(client, spot, monkeypatch):
    least = spot.view.min_raise_to
    moves = [("call", 0, 0.4), ("raise", least, 0.25), ("raise", least + 1, 0.35)]
    options = tuple(Option(Move(kind, to), share) for kind, to, share in moves)
    monkeypatch.setattr(default.agent(), "advise", lambda view: Advice("pros-clone", options))
    text = words(answer(client, spot))
    assert f"Matiz AI Raise to {least + 1:,}" in text
    assert "make raise its likeliest move, at 60%" in text


def test_an_illegal_size_is_explained_kept_in_the_box_and_not_counted(client, spot):
    response = answer(client, spot, {"move": "raise", "amount": "7"})
    assert response.status_code == 422
    assert f"any amount from {spot.view.min_raise_to:,}" in words(response)
    assert 'name="amount" value="7"' in response.text
    assert not RealAnswer.objects.exists()


def test_the_first_answer_stands(client, spot):
    client.get(path(spot))
    answer(client, spot, {"move": "fold"})
    assert "You Fold" in words(answer(client, spot, {"move": "call"}))
    assert RealAnswer.objects.get().your_kind == "fold"


def test_a_plain_form_answers_and_the_link_then_shows_the_comparison(client, spot):
    response = client.post(path(spot), {"move": "call"}, follow=True)
    assert response.redirect_chain == [(path(spot), 302)]
    assert f"You matched {spot.pro}" in words(response)


def test_another_visitor_gets_the_question_and_none_of_the_results(client, spot):
    answer(client, spot)
    del client.cookies[players.COOKIE]
    assert "Your move" in words(client.get(path(spot)))
    assert client.get(path(spot, "reveal/"))["Location"] == path(spot)
    assert client.get("/real-hands/rounds/1/").status_code == 404


def test_retraining_the_agent_changes_no_answer(client, spot, monkeypatch):
    before = words(answer(client, spot))
    monkeypatch.setattr(default.agent(), "advise", None)
    assert words(client.get(path(spot), headers=FRAGMENT)) == before


def test_a_spot_can_be_played_while_the_agent_cannot(client, spot, monkeypatch):
    def damaged(view):
        raise AgentUnavailableError

    monkeypatch.setattr(default.agent(), "advise", damaged)
    assert "Matiz AI could not play" in words(answer(client, spot))
    assert client.get(path(spot, "reveal/")).status_code == 200
    assert "1 of 1 matched the Pro" in words(client.get("/real-hands/rounds/1/"))


def test_the_reveal_counts_the_equity_against_the_real_cards(client, spot):
    def score(cards):
        return eval7.evaluate([eval7.Card(engine.cards_text([card])) for card in cards])

    view = spot.view
    (theirs,) = [
        spot.recorded.holes[seat] for seat in spot.so_far.live_seats() if seat != view.seat
    ]
    rivers = combinations(set(DECK) - {*view.hole, *theirs, *view.board}, 1)
    gaps = [score(view.hole + view.board + r) - score(theirs + view.board + r) for r in rivers]
    equity = sum(1 if gap > 0 else 0.5 if gap == 0 else 0 for gap in gaps) / 44

    answer(client, spot)
    text = words(client.get(path(spot, "reveal/")))
    assert re.search(r"really held: \S+ \S+ (\S+)", text)[1] == percent(equity)


@pytest.mark.parametrize("street", range(4))
def test_a_spot_opens_in_check_a_hand_with_the_same_equity(
    client, recorded_hands, catalogue, street
):
    spots = sample(recorded_hands, catalogue, 40, street=street, facing=1)
    for spot in [spot for spot in spots if spot.view.folded.count(False) == 2][:3]:
        equity = re.search(r"Your equity (\S+%) of the pot", words(answer(client, spot)))[1]
        opened = client.get(path(spot, "check/"), follow=True)
        query = parse_qs(urlsplit(opened.redirect_chain[0][0]).query)
        assert query["hero"] == [engine.cards_text(sorted(spot.view.hole, reverse=True))]
        assert equity in words(opened)
    assert RealAnswer.objects.count() == 3


def test_without_the_hands_file_the_screens_name_the_command(client, settings, tmp_path):
    settings.MATIZ_HOME = tmp_path
    for address in ("/real-hands/", "/real-hands/next/", "/real-hands/1/1/"):
        page = client.get(address).text
        assert "matiz import_hands" in page
        assert "http-equiv" not in page


def test_during_the_import_the_screen_says_so_and_looks_again(client, monkeypatch):
    def importing():
        raise HandsUnavailableError(State.UNDER_WAY)

    monkeypatch.setattr("realhands.views.load_hands", importing)
    page = client.get("/real-hands/").text
    assert "being imported" in page
    assert 'http-equiv="refresh"' in page


@pytest.mark.parametrize("fragment", [FRAGMENT, {}])
def test_a_decision_that_the_reveal_has_shown_is_played_but_not_scored(client, spot, fragment):
    following = "/real-hands/{}/{}/".format(*spot.following)
    answer(client, spot)
    assert "not scored" not in words(client.get(following))
    client.get(path(spot, "reveal/"))
    assert "not scored" in words(client.get(following))
    compared = words(client.post(following, {"move": "call"}, headers=fragment))
    assert "not scored" in compared
    assert "The counted facts" in compared
    assert RealAnswer.objects.count() == 1
    assert "not scored" not in words(answer(client, spot))


def test_a_decision_that_a_later_spot_has_shown_is_not_scored(client, spot, recorded_hands):
    answer(client, spot_at(recorded_hands, spot.following))
    assert "not scored" in words(answer(client, spot))
    assert RealAnswer.objects.count() == 1

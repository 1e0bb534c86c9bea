"""Rounds, habits, progress and the export."""

import json
from math import comb
from random import Random

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string

from agents import default, loading
from poker import engine
from poker.models import Player
from realhands import progress
from realhands.habits import CLEAR, evidence, habits_of
from realhands.models import RealAnswer
from realhands.scores import Group, Rate
from tests.realhands.support import answer, sample, store, words

pytestmark = pytest.mark.django_db


def habits(player, rows):
    store(player, rows)
    return progress.summary(player).habits


def test_a_round_ends_at_ten_with_both_scores(client, recorded_hands, catalogue):
    spots = sample(recorded_hands, catalogue, 11, facing=1)
    pages = [words(answer(client, spot, {"move": "call"})) for spot in spots]
    assert ["Round results" in page for page in pages] == [False] * 9 + [True, False]

    def likeliest(view):
        options = default.agent().advise(view).options
        kinds = [option.move.kind for option in options]
        return max(kinds, key=lambda kind: sum(o.share for o in options if o.move.kind == kind))

    yours = sum(spot.made.kind == "call" for spot in spots[:10])
    its = sum(spot.made.kind == likeliest(spot.view) for spot in spots[:10])
    scores = f"You {yours} of 10 {yours}0% Matiz AI imitates pros, weak {its} of 10"
    assert scores in pages[9]
    assert scores in words(client.get("/real-hands/rounds/1/"))
    assert "Round 2 so far" in words(client.get("/real-hands/rounds/2/"))
    for number in (0, 3, 10**30):
        assert client.get(f"/real-hands/rounds/{number}/").status_code == 404


def test_a_few_differences_are_no_habit(player):
    assert habits(player, [{"your_kind": "fold"}] * 6) == []


def test_differences_that_fall_both_ways_are_no_habit(player):
    assert habits(player, [{"your_kind": "fold"}] * 30 + [{"pro_kind": "fold"}] * 24) == []


def test_folding_rivers_more_is_named_once_with_both_rates(player):
    both_fold = {"your_kind": "fold", "pro_kind": "fold"}
    rows = [{"your_kind": "fold"}] * 14 + [{"pro_kind": "fold"}] + [both_fold] * 5 + [{}] * 10
    (habit,) = habits(player, rows + [{"street": 1}] * 20)
    assert habit.words == "Facing a bet on the river, you fold more often than the Pros."
    assert (habit.yours, habit.pros) == (Rate(19, 30), Rate(6, 30))


def test_a_habit_too_thin_on_any_one_street_shows_over_all_of_them(player):
    passive = {"facing": False, "your_kind": "check", "pro_kind": "bet"}
    (habit,) = habits(player, [passive | {"street": street} for street in (1, 2, 3)] * 4)
    assert habit.words == "With no bet yet after the flop, you bet less often than the Pros."


def test_larger_sizes_are_a_habit(player):
    raises = {"your_kind": "raise", "pro_kind": "raise", "pro_to": 900}
    (habit,) = habits(player, [raises | {"your_to": to} for to in [1200] * 12 + [900] * 3])
    assert "the larger" in habit.words
    assert (habit.yours, habit.pros) == (Rate(12, 15), Rate(0, 15))


def test_a_clear_split_is_one_that_a_fair_coin_gives_about_once_in_two_hundred():
    for tosses in range(10, 200):
        heads = next(h for h in range(tosses // 2, tosses + 1) if evidence(h, tosses - h) >= CLEAR)
        chance = 2 * sum(comb(tosses, more) for more in range(heads, tosses + 1)) / 2**tosses
        assert 0.0001 < chance < 0.0052


def test_someone_who_plays_just_as_the_pros_do_is_seldom_told_of_a_habit():
    random = Random(1)

    def mixed_alike():
        street, facing = random.randrange(4), random.random() < 0.5
        kinds = ["fold", "call", "raise"] if facing or not street else ["check", "bet"]
        return Group(street, facing, *random.choices(kinds, k=2), "", True, 1, 0, 0)

    told = [bool(habits_of([mixed_alike() for _ in range(300)])) for _ in range(200)]
    assert sum(told) / len(told) < 0.08


def test_progress_splits_the_scores_and_leaves_out_spots_the_agent_missed(player):
    unseen = {"street": 1, "ai_learned": False, "ai_kind": "fold"}
    store(player, [{}, {"your_kind": "fold"}, {"ai_kind": "", "ai_mix": []}, unseen])
    summary = progress.summary(player)
    assert summary.score == (Rate(3, 4), Rate(2, 3))
    assert dict(summary.parts) == {
        "Flop": (Rate(1, 1), Rate(0, 1)),
        "River": (Rate(2, 3), Rate(2, 2)),
        "Hands Matiz AI never saw": (Rate(1, 1), Rate(0, 1)),
    }
    panel = words(render_to_string("realhands/progress.html", {"summary": summary}))
    assert "River 3 67% 100%" in panel
    assert "Not enough answers to tell" in panel


def test_a_player_with_no_answers_is_invited_to_play(player):
    assert (progress.summary(player), [*progress.export(player)]) == (None, [])
    assert "Take a seat" in render_to_string("realhands/progress.html", {"summary": None})


def test_results_need_neither_the_hands_file_nor_the_agent(
    client, recorded_hands, catalogue, settings, tmp_path, monkeypatch
):
    (spot,) = sample(recorded_hands, catalogue, 1, street=1, facing=1)
    answer(client, spot, {"move": "fold"})
    settings.MATIZ_HOME = tmp_path
    monkeypatch.setattr(loading, "load", None)

    assert "Spot by spot" in words(client.get("/real-hands/rounds/1/"))
    player = Player.objects.get()
    assert progress.summary(player).score.you.chances == 1
    (exported,) = json.loads(json.dumps([*progress.export(player)], cls=DjangoJSONEncoder))
    assert (exported["hand"], exported["decision"]) == spot.address
    assert exported["board"] == engine.cards_text(spot.recorded.board[:3])
    assert (exported["you"]["move"], exported["pro"]["move"]) == ("fold", spot.made.kind)
    assert sum(move["share"] for move in exported["matiz_ai"]["mix"]) == pytest.approx(1, abs=1e-3)


def test_answers_go_with_their_player_and_nobody_elses_do(player):
    other = Player.objects.create(token_hash="another")
    store(player, [{}] * 3)
    store(other, [{}])
    player.delete()
    assert [answer.player for answer in RealAnswer.objects.all()] == [other]


def test_an_answer_joins_the_progress_page_the_export_and_the_delete(
    client, recorded_hands, catalogue
):
    (spot,) = sample(recorded_hands, catalogue, 1)
    answer(client, spot)
    assert "You 1 of 1 100%" in words(client.get("/progress/"))
    assert engine.cards_text(spot.view.hole).encode() in client.get("/progress/export/").getvalue()
    client.post("/progress/delete/")
    assert not RealAnswer.objects.exists()

import re

import pytest

from agents import default
from agents.records import strength_note
from tests.realhands.support import words


def match(bb_per_100):
    return {"hands": 60_000, "bb_per_100": bb_per_100, "standard_error": 5.1}


def with_figures(monkeypatch, figures):
    entry = default.entry() | {"figures": figures, "strength_note": "A note from the index."}
    monkeypatch.setattr(default, "entry", lambda: entry)


def test_the_strength_note_is_given_once(client):
    assert words(client.get("/about/")).count(default.entry()["strength_note"]) == 1


def test_the_figures_come_from_the_index(client, monkeypatch):
    agent = default.agent_id()
    river = {"decisions": 400, "accuracy": 0.612, "commonest_accuracy": 0.5}
    figures = {
        "held_out": river
        | {"decisions": 7627, "played_accuracy": 0.6, "streets": {"river": river}},
        "arena": {f"{agent}:tight": match(12.4), f"always-call:{agent}": match(-900)},
        "exploit": {
            agent: [
                match(77) | {"budget": 600},
                match(81) | {"budget": 600},
                match(99) | {"budget": 1200},
            ]
        },
    }
    with_figures(monkeypatch, figures)
    text = words(client.get("/about/"))
    assert "A note from the index." in text
    assert "River 400 61.2% 50.0% All 7,627" in text
    assert "Matiz AI against five tight rule bots, 60,000 hands +12 ±10" in text
    assert "always calls against five Matiz AIs, 60,000 hands −900" in text
    assert "600 hands to exploit it against five Matiz AIs, 60,000 hands +77" in text
    assert "1,200 hands to exploit it against five Matiz AIs, 60,000 hands +99" in text
    assert "600 hands +79 2 runs +77 to +81 1,200 hands +99 1 run" in text


def test_the_overall_baseline_is_as_good_as_its_streets():
    held_out = default.entry()["figures"]["held_out"]
    right = sum(
        row["decisions"] * row["commonest_accuracy"] for row in held_out["streets"].values()
    )
    assert held_out["commonest_accuracy"] == pytest.approx(right / held_out["decisions"], abs=2e-4)


def test_the_note_gives_the_spread_of_the_exploiting_runs():
    runs = [match(gain) | {"budget": 600} for gain in (22, 14, 37)]
    entry = {"kind": "clone", "figures": {"exploit": {"it": runs}}}
    assert "+14 to +37 big blinds" in strength_note("it", entry)


def test_an_agent_that_is_not_yet_measured_gets_no_tables(client, monkeypatch):
    with_figures(monkeypatch, {})
    page = client.get("/about/").text
    assert "A note from the index." in page
    assert "<table" not in page


@pytest.mark.parametrize(
    "statement",
    [
        "imitates pros, weak",
        "no lock on the model",
        "not a solver",
        "not gambling",
        "PHH dataset",
        "MIT licence: doi 10.5281/zenodo.10796885",
        "anonymity is light",
    ],
)
def test_it_states_the_limits_and_the_credit(client, statement):
    assert statement in words(client.get("/about/"))


def test_it_is_linked_from_home_and_fit_to_keep_offline(client):
    assert 'href="/about/"' in client.get("/").text.split("<main")[1]
    response = client.get("/about/")
    assert not response.cookies
    assert "Cookie" not in response.get("Vary", "")
    assert not re.search(r'(href|src)="(https?:)?//', response.text)

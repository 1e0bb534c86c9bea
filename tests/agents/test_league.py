import json
from pathlib import Path

from django.core.management import call_command

from agents import index
from agents.arena.league import rivals_of
from agents.arena.matches import play_match


def test_each_agent_meets_every_other_both_bots_and_a_best_response(pool, capsys):
    call_command("league", "--hands=30", "--budget=1", "--workers=1", "--seed=5", "--json")
    printed = json.loads(capsys.readouterr().out)
    assert list(printed) == ["pros-clone", "deepcfr", "exploiter"]
    own = printed["deepcfr"]
    assert list(own["arena"]) == [
        f"deepcfr:{r}" for r in ("pros-clone", "exploiter", "tight", "loose")
    ]
    again = play_match(pool, "deepcfr", "tight", 30, seed=5)
    assert own["arena"]["deepcfr:tight"] == again._asdict() | {"seed": 5}
    assert own["exploit"]["deepcfr"][0]["replays"] > 0


def test_the_published_table_is_whole_and_is_the_model_cards(capsys):
    call_command("league", "--published")
    table = capsys.readouterr().out
    assert table.count("±") == sum(len(rivals_of(each)) + 1 for each in index.ids())
    assert table in (Path(index.FOLDER).parent / "docs" / "agent.md").read_text(encoding="utf-8")

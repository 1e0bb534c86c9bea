"""About Matiz AI. The page holds nothing of the visitor's, so it can be kept for offline."""

from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from agents import default
from poker.histories.recorded.hands import HANDS, HELD_OUT
from poker.measured.bands import Z_95

AGENT = "Matiz AI"

# The arena's players, by their names in the index.
SIMPLE_BOTS = {
    "always-call": "a bot that always calls",
    "always-pot": "a bot that always bets the pot",
    "always-shove": "a bot that always goes all in",
    "random": "a bot that moves at random",
}
RULE_BOTS = {"tight": "five tight rule bots", "loose": "five loose rule bots"}


class MatchRow(NamedTuple):
    player: str
    against: str
    bb_per_100: float
    margin: float  # at 95%
    hands: int


class ExploitRuns(NamedTuple):
    """The best responses with one budget, and their gains in big blinds per 100 hands."""

    budget: int
    runs: int
    mean: float
    least: float
    most: float


def exploit_runs(runs: list[dict[str, Any]]) -> list[ExploitRuns]:
    """The index keeps them in order of budget."""
    by_budget = {
        budget: [run["bb_per_100"] for run in alike]
        for budget, alike in groupby(runs, key=lambda run: run["budget"])
    }
    return [
        ExploitRuns(budget, len(gains), fmean(gains), min(gains), max(gains))
        for budget, gains in by_budget.items()
    ]


def results_of(figures: dict[str, Any], agent: str) -> list[MatchRow]:
    """The matches that the index has figures for. An agent fresh from training has none."""
    arena, five = figures.get("arena", {}), f"five {AGENT}s"
    matches = [
        *[(AGENT, bots, arena.get(f"{agent}:{key}")) for key, bots in RULE_BOTS.items()],
        *[(bot, five, arena.get(f"{key}:{agent}")) for key, bot in SIMPLE_BOTS.items()],
        *[
            (f"a bot trained on {run['budget']:,} hands to exploit it", five, run)
            for run in figures.get("exploit", {}).get(agent, [])
        ],
    ]
    return [
        MatchRow(one, others, match["bb_per_100"], Z_95 * match["standard_error"], match["hands"])
        for one, others, match in matches
        if match
    ]


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    agent, agent_id = default.entry(), default.agent_id()
    context = {
        "agent": agent,
        "hands": {"all": HANDS, "held_out": HELD_OUT, "learned": HANDS - HELD_OUT},
        "held_out": agent["figures"].get("held_out"),
        "results": results_of(agent["figures"], agent_id),
        "exploits": exploit_runs(agent["figures"].get("exploit", {}).get(agent_id, [])),
    }
    return render(request, "about.html", context)


urlpatterns = [path("about/", about, name="about")]

"""The league's table: each agent against five of each other agent and of each rule bot."""

from collections.abc import Mapping
from typing import Any

from agents import index
from agents.arena.exploit import BUDGET
from agents.arena.strategies import RULE_BOTS
from agents.records import ARENA, EXPLOIT, match_name

Figures = Mapping[str, Mapping[str, Any]]  # by agent, as in the index

_WIDTH = 16


def rivals_of(agent_id: str) -> list[str]:
    return [rival for rival in (*index.ids(), *RULE_BOTS) if rival != agent_id]


def league_table(figures: Figures) -> str:
    """In bb/100 for the row's agent, but for the last column, which is a best response's gain.

    Of several best responses it gives the first that is nearest to the default budget.
    """
    rivals = [*index.ids(), *RULE_BOTS]
    rows = [["Against five of", *rivals, "Best response"]]
    for agent_id, own in figures.items():
        results = [
            own.get(ARENA, {}).get(match_name(agent_id, rival)) if rival != agent_id else None
            for rival in rivals
        ]
        runs = own.get(EXPLOIT, {}).get(agent_id, [])
        results.append(min(runs, key=lambda run: abs(run["budget"] - BUDGET), default=None))
        rows.append([agent_id, *map(_cell, results)])
    return "\n".join(
        f"{name:{_WIDTH}}" + "".join(f"{cell:>{_WIDTH}}" for cell in cells) for name, *cells in rows
    )


def _cell(result: Mapping[str, float] | None) -> str:
    return f"{result['bb_per_100']:+.1f} ± {result['standard_error']:.1f}" if result else ""

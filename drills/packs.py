"""Rounds for playing offline: every screen ready-made, with gaps that the service worker fills."""

from typing import Any

from markupsafe import Markup

from drills import screens
from drills.makers import solve
from drills.rounds import Round
from drills.spots import Solution, Spot
from poker.models import Player

# How many unseen rounds a browser keeps.
ROUNDS_KEPT, DAYS_AHEAD = 5, 3


def gap(name: str) -> Markup:
    return Markup("<!--{}-->").format(name)


def packed_round(round: Round, player: Player | None, origin: str) -> dict[str, Any]:
    outcome = screens.RoundFigures(*map(gap, screens.RoundFigures._fields))
    states = [*screens.DOTS.values(), screens.NOW, screens.LATER]
    return {
        "path": round.path,
        "questions": [_packed_question(round, number, player) for number in round.numbers],
        "dots": {state: screens.dots([state]) for state in states},
        "changes": [
            {
                "bars": [[list(bar.numbers), bar.least, bar.most] for bar in change.bars],
                "news": screens.level_changes([change]),
            }
            for change in round.level_changes()
            if change.level != change.played
        ],
        "summary": screens.summary(round, outcome, gap("track"), origin + round.path),
    }


def _packed_question(round: Round, number: int, player: Player | None) -> dict[str, Any]:
    ticket = round.ticket(number, player)
    assert ticket  # only Review runs out, and it is not packed
    spot, solution = ticket.spot, solve(ticket.spot)
    packed = {
        "id": round.question_path(number),
        # No CSRF token: the worker takes this form's answer, and fetches a fresh token to send it.
        "question": screens.question(round, ticket, gap("track"), csrf=""),
        "working": screens.working(round, number, spot, solution, gap("track"), gap("verdict")),
        "miss": screens.miss(round, number, spot, gap("choice")),
        "choices": {
            choice: _marked(spot, solution, choice, solution.mark(choice))
            for choice in spot.options or solution.mistakes
        },
    }
    if solution.accepted:
        near, far = (
            _marked(spot, solution, gap("choice"), mark if solution.scored else None)
            for mark in (True, False)
        )
        packed["keypad"] = {"accepted": solution.accepted, "near": near, "far": far}
    return packed


def _marked(spot: Spot, solution: Solution[Any], choice: str, mark: bool | None) -> dict[str, str]:
    return {"mark": screens.DOTS[mark], "verdict": screens.verdict(spot, solution, choice, mark)}

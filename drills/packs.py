"""Rounds for playing offline: every screen ready-made, with gaps that the service worker fills."""

from typing import Any

from markupsafe import Markup

from drills import screens
from drills.answers import solve
from drills.rounds import DealtRound, round_path

ROUNDS_KEPT = 5  # unseen, of each drill


def gap(name: str) -> Markup:
    return Markup("<!--{}-->").format(name)


def packed_round(round: DealtRound, origin: str) -> dict[str, Any]:
    path = round_path(round)
    result = screens.Result(*map(gap, screens.Result._fields))
    states = [*screens.DOTS.values(), screens.NOW, screens.LATER]
    return {
        "path": path,
        "edition": round.edition,
        "questions": [_packed_question(round, number) for number in range(1, round.size + 1)],
        "dots": {state: screens.dots([state]) for state in states},
        "summary": screens.summary(round, result, gap("track"), origin + path),
    }


def _packed_question(round: DealtRound, number: int) -> dict[str, Any]:
    ticket = round.ticket(number)
    spot, solution = ticket.spot, solve(ticket.spot)
    return {
        "id": ticket.id,
        # No CSRF token: the worker takes this form's answer, and fetches a fresh token to send it.
        "question": screens.question(round, number, ticket, gap("track"), csrf=""),
        "working": screens.working(round, number, spot, solution, gap("track"), gap("verdict")),
        "miss": screens.miss(round, number, spot, gap("choice")),
        "choices": {
            choice: {
                "mark": screens.DOTS[solution.mark(choice)],
                "verdict": screens.verdict(spot, solution, choice),
            }
            for choice in spot.options
        },
    }

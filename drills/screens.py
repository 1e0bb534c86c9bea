"""The three screens of a round, as HTML. Live rounds and offline packs are both made here.

What depends on the player is passed in as finished pieces, so that a pack can leave a gap for each
and the service worker need only fill the gaps.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from markupsafe import Markup

from drills.answers import Marks
from drills.makers import DRILLS
from drills.rounds import Round, question_path, round_path
from drills.spots import Solution, Spot
from drills.tickets import Ticket

DOTS = {True: "right", False: "wrong", None: "unscored"}
NOW, LATER = "now", "later"


class Result(NamedTuple):
    """The figures of a finished round, or the gaps for them."""

    score: int | Markup
    scored: int | Markup
    seconds: int | Markup
    misses: Markup


def question(round: Round, number: int, ticket: Ticket, track: Markup, csrf: str) -> Markup:
    seen = DRILLS[ticket.spot.drill].describe(ticket.spot)
    return _about(
        round, number, ticket.spot, "question", seen=seen, ticket=ticket, track=track, csrf=csrf
    )


def working(
    round: Round, number: int, spot: Spot, solution: Solution, track: Markup, verdict: Markup
) -> Markup:
    last = number == round.size
    following = round_path(round) if last else question_path(round, number + 1)
    return _about(
        round,
        number,
        spot,
        "working",
        solution=solution,
        track=track,
        verdict=verdict,
        following=following,
        last=last,
    )


def summary(round: Round, result: Result, track: Markup, link: str) -> Markup:
    return _render("summary", round=round, result=result, track=track, link=link)


def refusal(errors: Mapping[str, Any], path: str) -> Markup:
    return _render("refusal", errors=errors, path=path)


def verdict(spot: Spot, solution: Solution, choice: str) -> Markup:
    unit = DRILLS[spot.drill].unit
    return _render("verdict", solution=solution, choice=choice, unit=unit)


def miss(round: Round, number: int, spot: Spot, choice: str | Markup) -> Markup:
    """One line of the summary."""
    return _about(round, number, spot, "miss", choice=choice)


def track(round: Round, marks: Marks, now: int = 0) -> Markup:
    states = [
        DOTS[marks[number]] if number in marks else NOW if number == now else LATER
        for number in range(1, round.size + 1)
    ]
    return dots(states)


def dots(states: Sequence[str]) -> Markup:
    return _render("dots", states=states)


def _about(round: Round, number: int, spot: Spot, template: str, **context: Any) -> Markup:
    path, drill = question_path(round, number), DRILLS[spot.drill]
    return _render(
        template, round=round, number=number, path=path, spot=spot, drill=drill, **context
    )


def _render(template: str, **context: Any) -> Markup:
    return Markup(render_to_string(f"drills/{template}.html", context))

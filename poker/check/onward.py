"""Next street: the pot, the stacks and the narrowed ranges, carried past one more card."""

from dataclasses import replace

from poker.analysis import Decision, Opponent
from poker.analysis.decision import tidy
from poker.analysis.showdown import showdown_at
from poker.check.forms import CheckForm
from poker.check.lines import COUNTED, STREETS, street_of
from poker.check.parameters import SUFFIXES
from poker.check.report import Report
from poker.display.links import amounts_text, hands_text
from poker.engine import Cards, InputError, cards_text


def cards_due(report: Report) -> int:
    """How many cards the next street brings; 0 if you have no decision left to make on it."""
    spot = report.decision
    if len(spot.board) == 5 or _level(report) >= spot.all_in_to:
        return 0
    return 1 if spot.board else 3


def next_street(form: CheckForm, report: Report, cards: Cards) -> dict[str, str]:
    """The next question's texts, once you have called, or been called, or checked it through."""
    if len(cards) != (due := cards_due(report)):
        wanted = {0: "This hand has no more betting.", 1: "Pick one card.", 3: "Pick three cards."}
        raise InputError(wanted[due])
    after = _called(report)
    texts = {name: form.texts[name] for name in ("hero", "dead")}
    texts["board"] = cards_text(after.board + cards)
    for place, (old, new) in enumerate(zip(form.seated, SUFFIXES, strict=False)):
        hands = after.ranges[place]
        changed = hands != report.question.typed.ranges[place]
        texts[f"villain{new}"] = hands_text(hands) if changed else form.texts[f"villain{old}"]
        texts[f"raised{new}"] = form.texts[f"raised{old}"]
        if (changed or (not place and report.question.as_typed)) and after.board:
            texts[f"{STREETS[street_of(after)]}_bet{new}"] = COUNTED
    return texts | amounts_text(after)


def _level(report: Report) -> float:
    return report.bet.to if report.bet else tidy(report.decision.put_in + report.decision.to_call)


def _called(report: Report) -> Decision:
    """Everyone stays in, with the part of their range that does not fold to your bet."""
    spot, level = report.decision, _level(report)
    if report.bet:
        if not all(reply.calls for reply in report.bet.replies):
            raise InputError(
                "Someone never calls this bet. Remove them, or give them a hand to call."
            )
        spot = spot.against(reply.calls for reply in report.bet.replies)
    showdown = showdown_at(spot, level)
    opponents = tuple(
        Opponent(
            each.hands,
            behind=max(tidy(each.reach - level), 0.0),
            side_pot=tidy(sum(pot.amount for pot in showdown.layers if place not in pot.opponents)),
        )
        for place, each in enumerate(spot.opponents)
    )
    behind = tidy(spot.behind - showdown.paid)
    return replace(spot, opponents=opponents, middle=showdown.pot, bet=0, put_in=0, behind=behind)

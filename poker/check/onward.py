"""Next street: the pot, the stacks and the narrowed ranges, carried past one more card."""

from dataclasses import replace

from poker.analysis import Decision, Opponent
from poker.analysis.decision import tidy
from poker.analysis.showdown import showdown_at
from poker.check.fields import with_weights
from poker.check.forms import CheckForm
from poker.check.lines import BETS, COUNTED, STREETS, size_faced, street_of
from poker.check.parameters import SUFFIXES
from poker.check.report import Report
from poker.display.links import amounts_text, hands_text
from poker.engine import Cards, InputError, Range, cards_text
from poker.engine.rules.actions import CALL, CHECK, RAISE
from poker.measured import size_of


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
        texts[f"villain{new}"] = (
            hands_text(_rounded(hands)) if changed else form.texts[f"villain{old}"]
        )
        texts[f"raised{new}"] = form.texts[f"raised{old}"]
        if after.board and not hands.hand:
            move, size = _left_to_count(report, place)
            street = STREETS[street_of(after)]
            texts |= {f"{street}_bet{new}": move, f"{street}_size{new}": size}
    return texts | amounts_text(after)


def _left_to_count(report: Report, place: int) -> tuple[str, str]:
    """This street's move and size, unless the range that goes forward already allows for it."""
    spot, question = report.decision, report.question
    is_bettor = bool(report.call) and not place
    streets = [step.street for step in report.narrowings[place].steps]
    said = street_of(spot) in streets or question.reads[place].kinds
    if report.bet or said or (is_bettor and not question.is_open):
        return COUNTED, ""
    if not report.call:
        return CHECK, ""
    move = CALL if place else RAISE if spot.put_in else BETS
    return move, size_of(size_faced(spot) or 1)


def _rounded(hands: Range) -> Range:
    """In thousandths, which keeps its text and its link short."""
    return with_weights(
        None, {combo: max(round(weight, 3), 0.001) for combo, weight in hands.items()}
    )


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

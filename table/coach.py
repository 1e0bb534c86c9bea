"""Matiz AI's opinion of the player's decisions. It is asked once, during play, and then stored."""

from typing import NamedTuple

from agents import policy
from agents.actions import action_of
from agents.index import default_agent
from poker.display.formats import percent
from poker.display.mix import Mix, mix_of
from poker.display.moves import is_raise, move_name
from poker.display.units import Unit
from poker.engine.rules.actions import Action, Move
from poker.engine.rules.hand import Hand
from poker.engine.rules.view import SeatView
from table.models import DealtHand


class Note(NamedTuple):
    step: int  # of the decision
    move_step: int  # of the move, which is the next
    text: str
    mix: Mix


def advise(record: DealtHand, view: SeatView) -> None:
    """Add advice for the waiting decision to the record, without saving it."""
    record.advice[str(record.step)] = [
        {"action": option.action, "kind": option.kind, "to": option.to, "share": option.probability}
        for option in policy.advise(view).options
        if option.probability
    ]


def mix_at(record: DealtHand, step: int, view: SeatView, unit: Unit) -> Mix | None:
    """The advice given for the view at this step; None if the coach was off."""
    given = record.advice.get(str(step))
    if given is None:
        return None
    shares = [(Move(option["kind"], option["to"]), option["share"]) for option in given]
    return mix_of(view, shares, default_agent()["marker"], unit)


def own_moves(record: DealtHand, hand: Hand) -> list[tuple[int, Action]]:
    """The player's moves so far, each with the step at which it was decided."""
    return [
        (step, entry)
        for step, entry in enumerate(hand.log)
        if isinstance(entry, Action) and entry.seat == record.seat
    ]


def note_on(record: DealtHand, step: int, made: Action, unit: Unit) -> Note | None:
    """A move beside the advice that was given for it; None if there was none."""
    view = record.view_at(step)
    mix = mix_at(record, step, view, unit)
    if mix is None:
        return None
    action, move, best = action_of(made), Move(made.kind, made.to), mix.options[0]
    share = sum(each["share"] for each in record.advice[str(step)] if each["action"] == action)
    alike = "a size like that" if is_raise(move) else "that"
    favourite = f"{best.name} ({percent(best.share, 0)})"
    if share >= best.share:
        comparison = f"Matiz AI likes {alike} best too ({percent(share, 0)})."
    elif share:
        comparison = f"Matiz AI mixes {alike} in ({percent(share, 0)}), and leans to {favourite}."
    elif is_raise(move) and is_raise(best.move):
        comparison = f"Matiz AI has the same idea at another size: {favourite}."
    else:
        comparison = f"Matiz AI would go another way: {favourite}."
    return Note(step, step + 1, f"Your last move: {move_name(view, move, unit)}. {comparison}", mix)

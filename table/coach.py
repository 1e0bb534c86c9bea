"""Matiz AI's opinion of the player's decisions. It is asked once, during play, and then stored."""

from typing import NamedTuple

from agents import loading
from agents.actions import action_of, move_made
from agents.advice import Advice, Option
from agents.showing import mix_of
from poker.display.formats import percent
from poker.display.mix import Mix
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
        {"action": action_of(view, move), "kind": move.kind, "to": move.to, "share": share}
        for move, share in loading.load(record.agent).advise(view).options
    ]


def mix_at(record: DealtHand, step: int, view: SeatView, unit: Unit) -> Mix | None:
    """The advice given for the view at this step; None if the coach was off."""
    given = record.advice.get(str(step))
    if given is None:
        return None
    options = [Option(Move(each["kind"], each["to"]), each["share"]) for each in given]
    return mix_of(Advice(record.agent, tuple(options)), view, unit)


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
    move, best = move_made(made), mix.favourite
    action = action_of(view, move)
    share = sum(each.share for each in mix.options if action_of(view, each.move) == action)
    alike = "a size like that" if is_raise(move) else "that"
    sizes = " with its other sizes" if mix.favourite_kind_share > best.share else ""
    favourite = f"{best.name} ({percent(mix.favourite_kind_share, 0)}{sizes})"
    if share == best.share:
        comparison = f"Matiz AI likes {alike} best too ({percent(share, 0)})."
    elif share:
        comparison = f"Matiz AI mixes {alike} in ({percent(share, 0)}), and leans to {favourite}."
    elif is_raise(move) and is_raise(best.move):
        comparison = f"Matiz AI has the same idea at another size: {favourite}."
    else:
        comparison = f"Matiz AI would go another way: {favourite}."
    return Note(step, step + 1, f"Your last move: {move_name(view, move, unit)}. {comparison}", mix)

"""Advice as plain data for the shared pictures, which know nothing of agents."""

from agents import index
from agents.advice import Advice
from poker.display.mix import Mix, NamedMove
from poker.display.moves import move_name
from poker.display.units import CHIPS, Unit
from poker.engine.rules.view import SeatView


def mix_of(advice: Advice, view: SeatView, unit: Unit = CHIPS) -> Mix:
    """`view` is the one that the advice was given for."""
    named = {
        move: NamedMove(move, move_name(view, move, unit), share) for move, share in advice.options
    }
    favourite = advice.favourite.move
    return Mix(
        options=tuple(sorted(named.values(), key=lambda option: -option.share)),
        favourite=named[favourite],
        favourite_kind_share=advice.share_of(favourite.kind),
        marker=index.entry(advice.agent)["marker"],
    )

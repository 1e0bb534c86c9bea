"""Your move, the Pro's and Matiz AI's, with the counted facts beside them."""

from dataclasses import dataclass

from agents.index import default_agent
from poker.display.facts import Facts, facts_for
from poker.display.mix import Mix, mix_of
from poker.display.moves import move_name
from poker.engine.rules.actions import Move
from realhands.answering import shares_by_kind
from realhands.models import Answer
from realhands.spots import Spot


@dataclass(frozen=True)
class Comparison:
    answer: Answer
    yours: str
    pros: str
    ai: str  # its likeliest size of its likeliest kind of move; empty if it could not play
    mix: Mix
    ai_shares: dict[str, float]  # by kind
    facts: Facts


def compare(spot: Spot, answer: Answer) -> Comparison:
    """Matiz AI's part is as it was when the answer was given."""
    view = spot.view
    shares = [(Move(kind, to), share) for kind, to, share in answer.ai_mix]
    mix = mix_of(view, shares, default_agent()["marker"])
    return Comparison(
        answer=answer,
        yours=move_name(view, Move(answer.your_kind, answer.your_to)),
        pros=move_name(view, Move(answer.pro_kind, answer.pro_to)),
        ai=next((option.name for option in mix.options if option.move.kind == answer.ai_kind), ""),
        mix=mix,
        ai_shares=shares_by_kind(answer.ai_mix),
        facts=facts_for(view, spot.onlooker),
    )

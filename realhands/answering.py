"""Keeping a player's move beside the Pro's and Matiz AI's."""

from typing import Any

from django.db import IntegrityError, transaction

from agents import default
from agents.loading import AgentUnavailableError
from poker.engine.cards.deck import cards_text
from poker.engine.rules.actions import BET, CALL, CHECK, FOLD, RAISE, Move, is_aggressive
from poker.engine.rules.view import SeatView
from poker.models import Player
from realhands.models import RealAnswer
from realhands.rounds import Marks, current_marks, marks_of
from realhands.spots import RealSpot, faces_a_bet


def record_answer(player: Player, spot: RealSpot, move: Move) -> tuple[RealAnswer, Marks]:
    """The answer and its round. The first to a spot stands: a double tap changes nothing."""
    answer, answers = _answer_to(player, spot, move), RealAnswer.objects.of(player)
    if answers.give_away(spot.address) and not answers.at(spot.address):
        return answer, current_marks(answers)
    try:
        with transaction.atomic():
            # Holding the player's row makes simultaneous answers take their numbers in turn.
            Player.objects.select_for_update().filter(pk=player.pk).exists()
            marks = current_marks(answers)
            answer.number = marks.next_number
            answer.save()
    except IntegrityError:
        if earlier := answers.at(spot.address):
            return earlier, marks_of(answers, earlier.round)
        raise
    return answer, marks.with_next(answer.matched)


def _answer_to(player: Player, spot: RealSpot, move: Move) -> RealAnswer:
    view, made = spot.view, spot.made
    return RealAnswer(
        player=player,
        hand=spot.address.hand,
        decision=spot.address.decision,
        street=view.street,
        seat=view.seat,
        hole=cards_text(view.hole),
        board=cards_text(view.board),
        pot=view.pot,
        to_call=view.to_call,
        facing=faces_a_bet(made),
        your_kind=_exact_kind(view, move),
        your_to=move.to,
        pro_kind=made.kind,
        pro_to=made.to if is_aggressive(made) else 0,
        ai_learned=not spot.recorded.held_out,
        **_opinion(view),
    )


def _opinion(view: SeatView) -> dict[str, Any]:
    """Matiz AI's fields of an answer."""
    who = {"ai_agent": default.agent_id(), "ai_weights": default.entry()["sha256"][:8]}
    try:
        advice = default.agent().advise(view)
    except AgentUnavailableError:
        return who | {"ai_kind": "", "ai_mix": []}
    mix = [(*move, share) for move, share in advice.options]
    return who | {"ai_kind": advice.favourite.move.kind, "ai_mix": mix}


def _exact_kind(view: SeatView, move: Move) -> str:
    """The controls send a check as a call, and a bet as a raise."""
    call, bet = CALL if view.to_call else CHECK, RAISE if view.current_bet else BET
    return {FOLD: FOLD, CALL: call, RAISE: bet}[move.kind]

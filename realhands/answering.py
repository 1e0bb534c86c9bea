"""Keeping a player's move beside the Pro's and Matiz AI's."""

from collections import defaultdict

from django.db import IntegrityError, transaction

from agents import index, policy
from poker.engine.cards.deck import cards_text
from poker.engine.rules.actions import BET, CALL, CHECK, FOLD, RAISE, Move, is_aggressive
from poker.engine.rules.view import SeatView
from poker.models import Player
from realhands.models import Answer
from realhands.rounds import Marks, current_marks, marks_of
from realhands.spots import Spot, faces_a_bet

Shares = list[tuple[str, int, float]]  # the kind, size and share of each move in a mix


def record_answer(player: Player, spot: Spot, move: Move) -> tuple[Answer, Marks]:
    """The answer and its round. The first to a spot stands: a double tap changes nothing."""
    answer, answers = _answer_to(player, spot, move), Answer.objects.of(player)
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


def _answer_to(player: Player, spot: Spot, move: Move) -> Answer:
    view, made, shares = spot.view, spot.made, _ai_shares(spot.view)
    by_kind = shares_by_kind(shares)
    return Answer(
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
        ai_kind=max(by_kind, key=by_kind.__getitem__, default=""),
        ai_mix=shares,
        ai_learned=not spot.recorded.held_out,
        ai_weights=index.default_agent()["sha256"][:8],
    )


def shares_by_kind(shares: Shares) -> dict[str, float]:
    """A mix with all its sizes of bet or raise taken together."""
    totals: dict[str, float] = defaultdict(float)
    for kind, _, share in shares:
        totals[kind] += share
    return dict(totals)


def _ai_shares(view: SeatView) -> Shares:
    try:
        options = policy.advise(view).options
    except index.AgentUnavailableError:
        return []
    return [(o.kind, o.to, round(o.probability, 4)) for o in options if o.probability]


def _exact_kind(view: SeatView, move: Move) -> str:
    """The controls send a check as a call, and a bet as a raise."""
    call, bet = CALL if view.to_call else CHECK, RAISE if view.current_bet else BET
    return {FOLD: FOLD, CALL: call, RAISE: bet}[move.kind]

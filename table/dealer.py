"""Deal a hand, take the player's move, and play the opponents up to the player's next turn.

All the thinking is done before the one statement that stores it, and that statement succeeds for
only one of any two requests that started from the same state.
"""

from django.db import IntegrityError, transaction

from agents import default, loading
from poker import stakes
from poker.analysis.luck import adjusted_net
from poker.engine.rules.actions import CHECK, FOLD, Move
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import phh_actions
from poker.engine.rules.view import view_of
from poker.measured import preflop_habits
from poker.models import Player
from table import coach, seating, shuffle
from table.models import DealtHand
from table.preferences import Preferences

_CHANGED_BY_PLAY = ("actions", "step", "advice")
_CHANGED_AT_THE_END = ("net", "adjusted", "voluntary", "raised")


class StaleError(Exception):
    """The request was made from a page that no longer shows the table as it is."""


def deal_hand(player: Player, after: int, top_up: bool = False) -> tuple[DealtHand, Hand]:
    """Deal the hand that follows number `after`, which must be the newest, and over."""
    preferences, last = Preferences.of(player), DealtHand.objects.newest_of(player)
    if after != (last.number if last else 0) or (last and not last.over):
        raise StaleError
    stacks = list(stakes.STACKS)
    if last and preferences.carry_stacks:
        stacks = seating.carried_over(last.resume().stacks, last.seat, top_up)
    record = DealtHand(
        player=player,
        number=after + 1,
        seat=seating.next_seat(last.seat) if last else seating.FIRST_SEAT,
        agent=default.agent_id(),
        deck=shuffle.shuffled_deck(),
        salt=shuffle.new_salt(),
        stacks=stacks,
        net_before=last.net_before + (last.net or 0) if last else 0,
    )
    hand = record.resume()
    _play_on(record, hand, preferences)
    try:
        with transaction.atomic():
            record.save()
    except IntegrityError as error:
        raise StaleError from error
    return record, hand


def make_move(record: DealtHand, hand: Hand, move: Move, preferences: Preferences) -> None:
    """Advance both the record and `hand`, its resumed state, by a legal move of the player's."""
    step = record.step
    hand.act(*move)
    _play_on(record, hand, preferences)
    _store(record, step, _CHANGED_BY_PLAY + (_CHANGED_AT_THE_END if hand.over else ()))


def sit_out(record: DealtHand) -> None:
    """End the hand for a player who has left: check while that is free, and then fold."""
    hand = record.resume()
    while not record.over:
        move = Move(FOLD if view_of(hand, record.seat).to_call else CHECK)
        make_move(record, hand, move, Preferences(coach=False))


def call_coach(record: DealtHand) -> None:
    """Advise on the waiting decision, for a player who turns the coach on in mid-hand."""
    if not record.over:
        coach.advise(record, record.view_at(record.step))
        _store(record, record.step, ("advice",))


def _play_on(record: DealtHand, hand: Hand, preferences: Preferences) -> None:
    while hand.to_act is not None and hand.to_act != record.seat:
        advice = loading.load(record.agent).advise(view_of(hand, hand.to_act))
        hand.act(*advice.pick(shuffle.RANDOM))
    record.actions = phh_actions(hand)
    record.step = len(record.actions)
    if hand.over:
        record.net = hand.stacks[record.seat] - record.stacks[record.seat]
        record.adjusted = adjusted_net(hand, record.seat)
        record.voluntary, record.raised = preflop_habits(hand.actions, record.seat) or (None, None)
    elif preferences.coach:
        coach.advise(record, view_of(hand, record.seat))


def _store(record: DealtHand, step: int, fields: tuple[str, ...]) -> None:
    changes = {field: getattr(record, field) for field in fields}
    if not DealtHand.objects.filter(pk=record.pk, step=step).update(**changes):
        raise StaleError

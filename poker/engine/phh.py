"""Hands to and from the `actions` of the Poker Hand History format, such as `p3 cbr 350`."""

from collections.abc import Iterable, Sequence
from typing import Final

from poker.engine.actions import (
    BOARD,
    CALL,
    FOLD,
    HOLE,
    MUCK,
    RAISE,
    Action,
    CardEvent,
    is_aggressive,
)
from poker.engine.cards import DECK, Cards, cards_text, parse_cards
from poker.engine.errors import InputError, quoted
from poker.engine.hand import Hand

_UNKNOWN: Final = "????"
_PLAYERS: Final = {"p1": 0, "p2": 1, "p3": 2, "p4": 3, "p5": 4, "p6": 5}
_MOST_DIGITS: Final = 18
_CARD_BY_TEXT: Final = {cards_text([card]): card for card in DECK}


def replay(phh_actions: Iterable[str], stacks: Sequence[int], blinds: Sequence[int]) -> Hand:
    """The hand after these actions. Strict: nothing is assumed, reordered or put right."""
    hand = Hand(stacks, blinds)
    for number, text in enumerate(phh_actions):
        try:
            apply_phh(hand, text)
        except InputError as error:
            raise InputError(f"Action {number + 1}, {quoted(text)}: {error}") from None
    return hand


def deal(
    deck: Sequence[int],
    stacks: Sequence[int],
    blinds: Sequence[int],
    phh_actions: Iterable[str] = (),
) -> Hand:
    """A hand that deals itself from this deck. Give its actions so far to resume one."""
    hand = replay(phh_actions, stacks, blinds)
    hand.deal_from(deck)
    return hand


def apply_phh(hand: Hand, text: str) -> None:
    """Take one step of a record. A `#` starts a comment."""
    words = text.partition("#")[0].split()
    if not words:
        return
    actor, verb, rest = words[0], words[1] if len(words) > 1 else "", words[2:]
    if actor == "d" and verb == "dh" and len(rest) == 2:
        hand.deal_hole(_seat(hand, rest[0]), () if rest[1] == _UNKNOWN else read_cards(rest[1]))
    elif actor == "d" and verb == "db" and len(rest) == 1:
        hand.deal_board(read_cards(rest[0]))
    elif verb == "sm" and not rest:
        hand.muck(_seat(hand, actor))
    elif verb == "sm" and len(rest) == 1:
        hand.show(_seat(hand, actor), () if rest[0] == "-" else read_cards(rest[0]))
    elif (verb == "f" or verb == "cc") and not rest:
        _check_turn(hand, actor)
        hand.act(FOLD if verb == "f" else CALL)
    elif verb == "cbr" and len(rest) == 1:
        _check_turn(hand, actor)
        hand.act(RAISE, _chips(rest[0]))
    else:
        raise InputError("That is not a hold'em action in PHH notation.")


def phh_actions(hand: Hand, seen_by: int | None = None) -> list[str]:
    """The hand's log as PHH. With `seen_by`, other seats' cards appear only where shown."""
    return [
        _action_text(entry) if isinstance(entry, Action) else _event_text(entry, seen_by)
        for entry in hand.log
    ]


def read_cards(text: str) -> Cards:
    """Cards from a record. The usual spelling, `Qh7h`, skips the slower reader for typed text."""
    cards = [_CARD_BY_TEXT.get(text[at : at + 2], -1) for at in range(0, len(text), 2)]
    return parse_cards(text) if -1 in cards else tuple(cards)


def _action_text(action: Action) -> str:
    if is_aggressive(action):
        return f"p{action.seat + 1} cbr {action.to}"
    return f"p{action.seat + 1} {'f' if action.kind == FOLD else 'cc'}"


def _event_text(event: CardEvent, seen_by: int | None) -> str:
    player, cards = f"p{event.seat + 1}", cards_text(event.cards)
    if event.kind == BOARD:
        return f"d db {cards}"
    if event.kind == HOLE:
        visible = seen_by is None or seen_by == event.seat
        return f"d dh {player} {cards if cards and visible else _UNKNOWN}"
    return f"{player} sm" if event.kind == MUCK else f"{player} sm {cards}"


def _seat(hand: Hand, player: str) -> int:
    seat = _PLAYERS.get(player, hand.players)
    if seat >= hand.players:
        raise InputError(f"{quoted(player)} is not a player here. Use p1 to p{hand.players}.")
    return seat


def _check_turn(hand: Hand, player: str) -> None:
    seat, to_act = _seat(hand, player), hand.to_act
    if to_act is not None and seat != to_act:
        raise InputError(f"It is the turn of p{to_act + 1} ({hand.names[to_act]}).")


def _chips(text: str) -> int:
    if not text.isdecimal() or len(text) > _MOST_DIGITS:
        raise InputError(f"{quoted(text)} is not a whole number of chips.")
    return int(text)

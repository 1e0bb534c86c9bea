"""Hands to and from the `actions` of the Poker Hand History format, such as `p3 cbr 350`."""

from collections.abc import Iterable, Sequence
from typing import Final, SupportsFloat

from poker.engine.cards.deck import DECK, Cards, cards_text, parse_cards
from poker.engine.errors import InputError, quoted
from poker.engine.rules.actions import (
    BOARD,
    CALL,
    FOLD,
    HOLE,
    MUCK,
    RAISE,
    RIVER,
    Action,
    CardEvent,
    is_aggressive,
)
from poker.engine.rules.hand import Hand

_UNKNOWN: Final = "????"
_PLAYERS: Final = {"p1": 0, "p2": 1, "p3": 2, "p4": 3, "p5": 4, "p6": 5}
_MOST_DIGITS: Final = 18
_CARD_BY_TEXT: Final = {cards_text([card]): card for card in DECK}


def replay(
    phh_actions: Iterable[str], stacks: Iterable[SupportsFloat], blinds: Iterable[SupportsFloat]
) -> Hand:
    """The hand after these actions. Strict: nothing is assumed, reordered or put right."""
    hand = Hand([_whole(chips) for chips in stacks], [_whole(chips) for chips in blinds])
    steps = phh_actions.splitlines() if isinstance(phh_actions, str) else phh_actions
    for number, text in enumerate(steps):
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
    if actor == "d" and verb == "dh" and len(rest) >= 2:
        hole = "".join(rest[1:])
        hand.deal_hole(_seat(hand, rest[0]), () if hole == _UNKNOWN else read_cards(hole))
    elif actor == "d" and verb == "db" and rest:
        hand.deal_board(read_cards("".join(rest)))
    elif verb == "sm":
        _show_or_muck(hand, _seat(hand, actor), "".join(rest))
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


def _show_or_muck(hand: Hand, seat: int, cards: str) -> None:
    if cards and cards != _UNKNOWN:
        hand.show(seat, () if cards == "-" else read_cards(cards))
    elif not cards or hand.over or hand.street == RIVER:
        hand.muck(seat)
    else:  # all in with cards to come: online records show the hand once the board is out
        hand.check_may_table(seat)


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
    if len(hand.holes) < hand.players:
        raise InputError(f"Deal every player first, as in “d dh p{len(hand.holes) + 1} ????”.")
    if to_act is not None and seat != to_act:
        raise InputError(f"It is the turn of p{to_act + 1} ({hand.names[to_act]}).")


def _chips(text: str) -> int:
    whole, _, fraction = text.partition(".")
    # Three zeros are refused too, since 1.000 is a thousand in much of the world.
    if not whole.isdecimal() or len(whole) > _MOST_DIGITS or fraction not in ("", "0", "00"):
        raise _not_chips(text)
    return int(whole)


def _whole(amount: SupportsFloat) -> int:
    if isinstance(amount, int):
        return amount
    if not float(amount).is_integer():
        raise _not_chips(str(amount))
    return int(float(amount))


def _not_chips(text: str) -> InputError:
    return InputError(f"{quoted(text)} is not a whole number of chips. Count money in cents.")

"""A hand in words. Its lines and its scenes are numbered alike, by entries of the hand's log."""

from typing import NamedTuple

from poker.display.onlooker import Onlooker
from poker.display.outcome import Outcome
from poker.engine.cards.deck import Cards
from poker.engine.rules.actions import (
    BET,
    BOARD,
    BOARD_SIZES,
    CALL,
    HOLE,
    RAISE,
    STREET_NAMES,
    Action,
    CardEvent,
)
from poker.engine.rules.hand import Hand

STREET, OWN, RESULT = "street", "own", "result"


class LogLine(NamedTuple):
    step: int  # how many entries of the log have happened; one more than all of them at the end
    text: str
    cards: Cards = ()
    kind: str = ""  # STREET, OWN or RESULT
    position: str = ""


def log_lines(hand: Hand, onlooker: Onlooker, outcome: Outcome | None) -> list[LogLine]:
    small, big = onlooker.unit.figure(hand.blinds[0]), onlooker.unit.text(hand.blinds[1])
    lines = [LogLine(hand.players, f"Pre-flop, blinds {small}/{big}", kind=STREET)]
    lines += [LogLine(hand.players, text) for text in _other_forced_chips(hand, onlooker)]
    board: Cards = ()
    for step, entry in enumerate(hand.log, 1):
        if isinstance(entry, CardEvent) and entry.kind == BOARD:
            board += entry.cards
            street = STREET_NAMES[BOARD_SIZES.index(len(board))]
            lines.append(LogLine(step, street.capitalize(), entry.cards, STREET))
        elif entry.kind != HOLE:
            kind = OWN if entry.seat == onlooker.seat else ""
            cards = entry.cards if isinstance(entry, CardEvent) else ()
            position = hand.names[entry.seat]
            aside = "" if position == onlooker.names[entry.seat] else position
            lines.append(LogLine(step, _sentence(entry, onlooker), cards, kind, aside))
    if outcome:
        end = len(hand.log) + 1
        lines += [
            LogLine(end, f"{onlooker.says(seat, 'take')} back {onlooker.unit.text(chips)} uncalled")
            for seat, chips in enumerate(hand.returned)
            if chips
        ]
        lines += [LogLine(end, pot, kind=RESULT) for pot in outcome.pots]
    return lines


def _other_forced_chips(hand: Hand, onlooker: Onlooker) -> list[str]:
    """Whatever went in before the deal, besides the two blinds."""
    text = onlooker.unit.text
    sentences = [f"The house adds {text(hand.donated)}"] if hand.donated else []
    if any(hand.antes):
        sentences.append(f"Antes and dead blinds come to {text(sum(hand.antes))}")
    blinds = ("Small blind", "Big blind") if hand.players > 2 else hand.names
    return sentences + [
        f"{onlooker.says(seat, 'post')} {text(chips)}"
        for seat, chips in enumerate(hand.posted)
        if chips and hand.names[seat] not in blinds
    ]


def _sentence(entry: Action | CardEvent, onlooker: Onlooker) -> str:
    words = onlooker.says(entry.seat, entry.kind)
    if isinstance(entry, CardEvent):
        return words
    if entry.kind == CALL:
        words += f" {onlooker.unit.text(entry.paid)}"
    elif entry.kind in (BET, RAISE):
        words += f"{' to' if entry.kind == RAISE else ''} {onlooker.unit.text(entry.to)}"
    return f"{words}, all in" if entry.all_in else words

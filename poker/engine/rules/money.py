"""Amounts with decimals. The rules count whole chips, so a record's unit is cut into enough."""

from typing import Final, NamedTuple

from poker.engine.errors import InputError, quoted
from poker.engine.rules.hand import Hand

_MOST_DIGITS: Final = 15
_TOO_MUCH: Final = 1e15
_FINEST_SCALE: Final = 100_000_000
_CENTS: Final = 100


class InMoney(NamedTuple):
    """A hand's amounts in the record's own unit, each of which is `scale` of `hand`'s chips."""

    to_act: int | None
    to_call: float
    min_raise_to: float | None
    max_raise_to: float | None
    stacks: list[float]
    pot: float
    over: bool
    scale: int
    hand: Hand


def in_money(hand: Hand, scale: int) -> InMoney:
    least, most = hand.min_raise_to, hand.max_raise_to
    return InMoney(
        hand.to_act,
        hand.to_call / scale,
        None if least is None else least / scale,
        None if most is None else most / scale,
        [chips / scale for chips in hand.stacks],
        hand.pot / scale,
        hand.over,
        scale,
        hand,
    )


def read_amount(text: str) -> float:
    """An amount as PHH writes one: digits, with a point if it has decimals."""
    whole, _, fraction = text.partition(".")
    if not (whole + fraction).isdecimal() or len(whole) > _MOST_DIGITS:
        raise InputError(f"{quoted(text)} is not an amount, such as 350 or 3.5.")
    return float(text)


def scale_of(amounts: list[float]) -> int:
    """How many chips make one unit: 1 if every amount is whole, else 100, or more if need be."""
    scale = 1
    for amount in amounts:
        if not abs(amount) < _TOO_MUCH:
            raise InputError(f"{quoted(str(amount))} is not an amount, such as 350 or 3.5.")
        while not _is_whole(amount * scale) and scale < _FINEST_SCALE:
            scale = max(scale * 10, _CENTS)
    return scale


def to_chips(amount: float, scale: int) -> int:
    if not _is_whole(amount * scale):
        raise InputError(f"{amount} is not a whole number of chips.")
    return int((amount * scale + 0.5) // 1)


def _is_whole(amount: float) -> bool:
    """To within what binary fractions lose, as when 0.1 and 0.2 were added."""
    fraction = amount % 1
    return min(fraction, 1 - fraction) <= 1e-9 + abs(amount) * 1e-15

"""The moves on offer to the seat whose turn it is, and their names."""

from typing import NamedTuple

from poker.display.units import CHIPS, Unit
from poker.engine.rules.actions import BET, CALL, CHECK, FOLD, PREFLOP, RAISE, Move, exact_kind
from poker.engine.rules.view import SeatView, pot_sized

_SLIDER_STOPS = 40
_VERBS = {FOLD: "Fold", CHECK: "Check", CALL: "Call", BET: "Bet", RAISE: "Raise to"}


class Size(NamedTuple):
    name: str
    figure: str


class Sizing(NamedTuple):
    verb: str  # "Bet" or "Raise to"
    start: str  # this and the rest are figures in the unit, as they would be typed
    presets: tuple[Size, ...]
    stops: tuple[str, ...]  # the slider's, from the least to all in


class Choices(NamedTuple):
    unit: Unit
    call: str  # empty when checking is free
    call_is_all_in: bool
    sizing: Sizing | None  # None when the seat may not bet or raise


def move_name(view: SeatView, move: Move, unit: Unit = CHIPS) -> str:
    """`Fold`, `Check`, `Call 250`, `Bet 300`, `Raise to 900` or `All in 10,000`."""
    verb = _verb(view, move.kind)
    if is_raise(move):
        return f"{'All in' if move.to == view.max_raise_to else verb} {unit.text(move.to)}"
    return f"{verb} {unit.text(view.to_call)}" if verb == _VERBS[CALL] else verb


def is_raise(move: Move) -> bool:
    return move.kind in (BET, RAISE)


def choices_for(view: SeatView, unit: Unit = CHIPS, suggested: int | None = None) -> Choices:
    """`suggested` is a legal size to start from, in place of the second preset."""
    call = unit.text(view.to_call) if view.to_call else ""
    all_in = view.to_call == view.stacks[view.seat]
    least, most = view.min_raise_to, view.max_raise_to
    if least is None or most is None:
        return Choices(unit, call, all_in, None)

    sizes = {to: name for name, to in reversed(_usual_sizes(view, least)) if least <= to < most}
    sizes = dict(sorted(sizes.items())) | {most: "All in"}
    start = suggested or (list(sizes)[1] if len(sizes) > 2 else least)
    stops = sorted({start, *sizes, *_slider_stops(least, most, view.blinds[0])})
    sizing = Sizing(
        verb=_verb(view, RAISE),
        start=unit.figure(start),
        presets=tuple(Size(name, unit.figure(to)) for to, name in sizes.items()),
        stops=tuple(unit.figure(to) for to in stops),
    )
    return Choices(unit, call, all_in, sizing)


def _verb(view: SeatView, kind: str) -> str:
    return _VERBS[exact_kind(kind, view.to_call, view.current_bet)]


def _usual_sizes(view: SeatView, least: int) -> list[tuple[str, int]]:
    bet, pot = view.current_bet, ("Pot", pot_sized(view, 1))
    if not bet:
        parts = (("⅓ pot", 1 / 3), ("½ pot", 1 / 2), ("¾ pot", 3 / 4))
        return [*((name, pot_sized(view, share)) for name, share in parts), pot]
    if view.street == PREFLOP and bet == view.blinds[1]:
        return [("Min", least), ("2.5×", round(2.5 * bet)), ("3×", 3 * bet), pot]
    return [("Min", least), ("3×", 3 * bet), ("4×", 4 * bet), pot]


def _slider_stops(least: int, most: int, grain: int) -> list[int]:
    """Round amounts, each a like multiple of the last, so that ordinary sizes get most room."""
    stops = [least]
    for stop in range(1, _SLIDER_STOPS):
        rounded = round(least * (most / least) ** (stop / _SLIDER_STOPS) / grain) * grain
        if least < rounded < most:
            stops.append(rounded)
    return stops

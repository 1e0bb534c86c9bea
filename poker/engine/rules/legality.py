"""Which moves are legal, in the words that the rules and the screens both refuse them with."""

from collections.abc import Callable

from poker.engine.errors import quoted
from poker.engine.rules.actions import BET, CALL, CHECK, FOLD, RAISE


def grouped(chips: int) -> str:
    return f"{chips:,}"


def move_refusal(
    kind: str,
    to: int,
    to_call: int,
    current_bet: int,
    least: int | None,
    most: int | None,
    why_no_raise: str,
    write: Callable[[int], str],
) -> str | None:
    """Why a seat may not make this move, or None if it may. `write` puts chips into words."""
    if kind in (FOLD, CALL):
        return None
    if kind == CHECK:
        return f"You can't check: it is {write(to_call)} to call." if to_call else None
    if kind != BET and kind != RAISE:
        return f"{quoted(kind)} is not a move. Fold, check, call, bet or raise."
    if least is None or most is None:
        return why_no_raise
    if least <= to <= most:
        return None
    verb = "raise to" if current_bet else "bet"
    if least == most:
        return f"You can only {verb} {write(most)}, which is all in."
    return f"You can {verb} any amount from {write(least)} to {write(most)}."

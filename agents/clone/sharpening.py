"""From what the professionals might do to what Matiz AI does.

The network hedges: part of its spread is their mixing, and part is its own doubt. Sampling the
doubt would play moves that nobody makes, so play drops the unlikely choices. The rest keep their
proportions: without the occasional bluff and the occasional strong check, every check would be an
invitation to bet.
"""

from agents.actions import SMALL
from agents.seat import costs_the_stack
from poker.engine.rules.view import SeatView

# Beside the likeliest choice.
_NEGLIGIBLE = 0.2
_NEGLIGIBLE_WHEN_COSTLY = 0.4  # facing a bet after the flop, or one for the stack
_NEGLIGIBLE_SIZE = 0.75


def sharpened(chances: list[float], view: SeatView) -> list[float]:
    """By action. Whether to raise is settled first, so that sizes do not split its vote."""
    costly = view.to_call and (view.board or costs_the_stack(view))
    negligible = _NEGLIGIBLE_WHEN_COSTLY if costly else _NEGLIGIBLE
    folds, calls, raises = _trimmed([*chances[:SMALL], sum(chances[SMALL:])], negligible)
    return [folds, calls, *[raises * share for share in likely_sizes(chances)]]


def likely_sizes(chances: list[float]) -> list[float]:
    """The share of each size, and of all in, among the bets or raises. All 0 if none is legal."""
    return _trimmed(chances[SMALL:], _NEGLIGIBLE_SIZE)


def _trimmed(chances: list[float], negligible: float) -> list[float]:
    least = negligible * max(chances)
    kept = [chance if chance >= least else 0 for chance in chances]
    total = sum(kept) or 1
    return [chance / total for chance in kept]

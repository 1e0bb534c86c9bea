"""The range that a seat's public actions imply, if it plays as the professionals did on average."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from poker.engine.cards.combos import CELL
from poker.engine.cards.deck import Cards
from poker.engine.ranges.range import ANY_TWO, Range
from poker.engine.ranges.reweighing import reweighed
from poker.engine.rules.actions import BOARD_SIZES, PREFLOP
from poker.engine.rules.view import SeatView
from poker.measured.model import Model, tidy_range
from poker.measured.situations import Filed, file_action


class ImpliedRange(NamedTuple):
    range: Range  # the likeliest hand weighs 1; hands that the board blocks are left out
    thin: bool  # some action was rare in the recorded hands, so this is a rough guess


def implied_range(
    model: Model, view: SeatView, seat: int, start: Range | None = None
) -> ImpliedRange:
    """One seat's range. Only the view's actions, board and seat names are read.

    `start`, such as an opening chart, stands in for the seat's first pre-flop action.
    """
    preflop: list[Filed] = []
    evidence: list[tuple[Cards, Sequence[float]]] = []
    thin = False
    for index, action in enumerate(view.actions):
        if action.seat != seat:
            continue
        filed = file_action(view.actions, index, view.names)
        if action.street == PREFLOP:
            preflop.append(filed)
        else:
            rates, rare = model.tables[filed.table].evidence(filed.situation, filed.move)
            evidence.append((view.board[: BOARD_SIZES[action.street]], rates))
            thin = thin or rare or filed.outsized
    hands, rough = _preflop_range(model, tuple(preflop if start is None else preflop[1:]), start)
    if view.board:
        hands = reweighed(hands.without(view.board), evidence)
    return ImpliedRange(hands, thin or rough)


def implied_ranges(model: Model, view: SeatView) -> dict[int, ImpliedRange]:
    """The range of each opponent who is still in the hand, by seat."""
    return {
        seat: implied_range(model, view, seat)
        for seat, folded in enumerate(view.folded)
        if seat != view.seat and not folded
    }


@lru_cache(maxsize=256)
def _preflop_range(model: Model, actions: tuple[Filed, ...], start: Range | None) -> ImpliedRange:
    weights = [0.0] * len(CELL)
    for combo, weight in (ANY_TWO if start is None else start).items():
        weights[combo] = weight
    thin = False
    for filed in actions:
        rates, rare = model.tables[filed.table].evidence(filed.situation, filed.move)
        weights = [weight * rates[cell] for weight, cell in zip(weights, CELL, strict=True)]
        thin = thin or rare or filed.outsized
    heaviest = max(weights)
    return ImpliedRange(tidy_range(weight / heaviest for weight in weights), thin)

"""The range that a seat's public actions imply, if it plays as the professionals did on average."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from poker.engine.cards.combos import CELL, combo_of
from poker.engine.cards.deck import Cards
from poker.engine.cards.holdings import Holdings
from poker.engine.ranges.range import ANY_TWO, Range
from poker.engine.ranges.reweighing import reweighed
from poker.engine.rules.actions import (
    BET,
    BOARD_SIZES,
    CALL,
    FOLD,
    PREFLOP,
    RAISE,
    SEAT_NAMES,
    STREET_NAMES,
)
from poker.engine.rules.view import SeatView
from poker.measured.model import Rates, tidy_range
from poker.measured.rates import THIN
from poker.measured.situations import (
    BEFORE_FLOP,
    FACING_BET,
    ONE_RAISE,
    OPEN_THREE_BET,
    SHOVE,
    Filed,
    file_action,
    file_step,
    preflop_situation,
    unlike_the_records,
)
from poker.measured.steps import Step, step_of


class ImpliedRange(NamedTuple):
    range: Range  # the likeliest hand weighs 1; hands that the board blocks are left out
    thin: bool  # some action was rare in the recorded hands, so this is a rough guess


def implied_range(
    rates: Rates, view: SeatView, seat: int, start: Range | None = None
) -> ImpliedRange:
    """One seat's range. No card is read but the board's.

    `start`, such as an opening chart, stands in for the seat's first pre-flop action.
    """
    players = len(view.names)
    own = [index for index, action in enumerate(view.actions) if action.seat == seat]
    early = [index for index in own if view.actions[index].street == PREFLOP]
    filed = tuple([file_action(view.actions, index, players) for index in early])
    hands, thin = _preflop_range(rates, filed if start is None else filed[1:], start)
    if view.board:
        steps = [step_of(view.actions, index, players) for index in own[len(early) :]]
        hands, rough = narrowed(rates, hands, view.board, steps)
        thin = thin or rough
    return ImpliedRange(hands, thin or unlike_the_records(view, seat))


def narrowed(
    rates: Rates, hands: Range, board: Cards, steps: Sequence[Step], rival: Range | None = None
) -> ImpliedRange:
    """What is left of a range once its holder has taken these steps, each on a street of `board`.

    `rival` is the range that the holder would put their opponent on, never the opponent's hand.
    """
    evidence: list[tuple[Cards, Sequence[float]]] = []
    thin = False
    for filed, step in zip(map(file_step, steps), steps, strict=True):
        chances, rare = rates.tables[filed.table].evidence(filed.situation, filed.moves)
        evidence.append((board[: BOARD_SIZES[step.street]], chances))
        thin = thin or rare or filed.outsized
    return ImpliedRange(reweighed(hands.without(board), evidence), thin)


def continuing(
    rates: Rates,
    hands: Range,
    board: Cards,
    size: float,
    raising: bool = False,
    opponents: int = 1,
    rival: Range | None = None,
) -> Range:
    """The part of a range that does not fold to a bet, or a raise, of this share of the pot.

    With no board, the bet is an opening raise and the raise is a three-bet.
    """
    if board:
        situation = (RAISE if raising else BET, STREET_NAMES[len(board) - 2])
        folds, rows = rates.tables[FACING_BET].rates(situation)[FOLD], Holdings(board).kinds()
    else:
        situation = OPEN_THREE_BET if raising else (*ONE_RAISE, SEAT_NAMES[1])
        folds, rows = rates.tables[BEFORE_FLOP].rates(situation)[FOLD], list(CELL)
    stays = [1 / (1 + fold / (1 - fold) * size / (1.0 if raising else 0.55)) for fold in folds]
    return hands.without(board).scaled([stays[row] for row in rows])


class PreflopMix(NamedTuple):
    """Both are keyed by FOLD, CALL and RAISE. A check counts as a call, and a shove as a raise."""

    rates: dict[str, float]  # they sum to 1, and shrink to a more general situation's
    counts: dict[str, int]  # with this starting hand in this situation
    thin: bool


def preflop_mix(rates: Rates, view: SeatView) -> PreflopMix:
    """What the professionals did with the viewer's hand, where the viewer is now to act."""
    table, cell = rates.tables[BEFORE_FLOP], CELL[combo_of(*view.hole)]
    situation = preflop_situation(view.actions, view.seat, len(view.names))
    shares, counts = table.rates(situation), table.counts(situation)
    moves = {FOLD: (FOLD,), CALL: (CALL,), RAISE: (RAISE, SHOVE)}
    return PreflopMix(
        {kind: sum(shares[move][cell] for move in moves[kind]) for kind in moves},
        {kind: sum(counts[move][cell] for move in moves[kind]) for kind in moves},
        sum(table.chances(situation)) < THIN or unlike_the_records(view, view.seat),
    )


def implied_ranges(rates: Rates, view: SeatView) -> dict[int, ImpliedRange]:
    """The range of each opponent who is still in the hand, by seat."""
    return {
        seat: implied_range(rates, view, seat)
        for seat, folded in enumerate(view.folded)
        if seat != view.seat and not folded
    }


@lru_cache(maxsize=256)
def _preflop_range(rates: Rates, actions: tuple[Filed, ...], start: Range | None) -> ImpliedRange:
    weights = [0.0] * len(CELL)
    for combo, weight in (ANY_TWO if start is None else start).items():
        weights[combo] = weight
    thin = False
    for filed in actions:
        chances, rare = rates.tables[filed.table].evidence(filed.situation, filed.moves)
        weights = [weight * chances[cell] for weight, cell in zip(weights, CELL, strict=True)]
        thin = thin or rare or filed.outsized
    heaviest = max(weights)
    return ImpliedRange(tidy_range(weight / heaviest for weight in weights), thin)

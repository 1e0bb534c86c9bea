"""What the professionals did, as rates with the counts behind them."""

import json
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import combinations
from operator import mul
from typing import NamedTuple

from poker import index
from poker.engine.cards.combos import CELL, CELLS
from poker.engine.cards.deck import Cards
from poker.engine.cards.holdings import BLOCKED, GROUP_OF_KIND, GROUPS, KINDS, Holdings
from poker.engine.ranges.range import Range
from poker.engine.rules.actions import CALL, FOLD, RAISE, SEAT_NAMES, STREET_NAMES
from poker.measured.counting import ALL, INDEX_KEY, SEPARATOR, TRAINING, Tally, rows_in
from poker.measured.rates import THIN, RateTable
from poker.measured.situations import (
    BEFORE_FLOP,
    FACING_BET,
    FIRST_IN,
    MOVES,
    NO_BET,
    ONE_RAISE,
    OPEN_THREE_BET,
    SHOVE,
    SIZES,
    Situation,
    role,
)

# Near the best when 7,000 of the training hands are fitted and the other 2,000 are scored.
PRIOR_STRENGTH = {BEFORE_FLOP: 10.0, NO_BET: 40.0, FACING_BET: 40.0}
_LIGHTEST = 0.025

_IN_TURN = SEAT_NAMES[2:] + SEAT_NAMES[:2]
_NAMED_MOVES: dict[str, tuple[str, Situation, tuple[str, ...]]] = {
    "open": ("first-in raise", FIRST_IN, (RAISE,)),
    "limp": ("limp", FIRST_IN, (CALL,)),
    "call": ("call of a raise", ONE_RAISE, (CALL,)),
    "3bet": ("three-bet", ONE_RAISE, (RAISE,)),
    "defend": ("defence", ONE_RAISE, (CALL, RAISE)),
    "call-3bet": ("open and call of a three-bet", OPEN_THREE_BET, (CALL,)),
}


class KindRate(NamedTuple):
    kind: str
    group: str
    rate: float  # shrunk to the parent situation's, so it is near bets / chances but not equal
    bets: int
    chances: int


class BetRates(NamedTuple):
    kinds: tuple[KindRate, ...]  # in the order of KINDS
    bets: int
    chances: int
    thin: bool

    def applied_to(self, hands: Range, board: Cards) -> Range:
        """Each weight times its kind's rate on this street's board, less the blocked hands."""
        kinds = Holdings(board).kinds()
        return hands.scaled([0.0 if kind == BLOCKED else self.kinds[kind].rate for kind in kinds])


class FirstIn(NamedTuple):
    raised: int
    limped: int
    folded: int


class Habits(NamedTuple):
    hands: int  # those in which the player had a pre-flop decision
    voluntary: float
    raised: float


class MeasuredRange(NamedTuple):
    name: str
    range: Range  # a hand's weight is how often it made this move
    made: int
    chances: int
    seat: str
    move: str  # open, limp, call, 3bet, defend (call or three-bet) or call-3bet
    opener: str | None  # the seat whose raise it answers; None for any, or for none


class Rates:
    def __init__(self, tally: Tally) -> None:
        self.hands = tally["hands"]
        dealt, voluntary, raised = tally["habits"]
        self.habits = Habits(dealt, voluntary / dealt, raised / dealt)
        self.tables = {
            table: RateTable(
                {tuple(path.split(SEPARATOR)): counts for path, counts in leaves.items()},
                MOVES[table],
                rows_in(table),
                PRIOR_STRENGTH[table],
            )
            for table, leaves in tally["tables"].items()
        }

    def bet_rates(
        self, street: int, size: str | None = None, raised_preflop: bool | None = None
    ) -> BetRates:
        """How often each kind bets when nobody has yet. None means any size, or either player."""
        situation: Situation = (STREET_NAMES[street],)
        if raised_preflop is not None:
            situation += (role(raised_preflop),)
        table, sizes = self.tables[NO_BET], SIZES if size is None else (size,)
        rates, counts = table.rates(situation), table.counts(situation)
        kinds = tuple(
            KindRate(
                KINDS[kind],
                GROUPS[GROUP_OF_KIND[kind]],
                max(round(sum(rates[move][kind] for move in sizes), 3), 0.001),
                sum(counts[move][kind] for move in sizes),
                chances,
            )
            for kind, chances in enumerate(table.chances(situation))
        )
        bets = sum(kind.bets for kind in kinds)
        return BetRates(kinds, bets, sum(kind.chances for kind in kinds), bets < THIN)

    def first_in(self, seat_name: str, cell: int) -> FirstIn:
        """What was done with a grid cell's hands when everyone before had folded."""
        counts = self.tables[BEFORE_FLOP].counts((*FIRST_IN, seat_name))
        raised = counts[RAISE][cell] + counts[SHOVE][cell]
        return FirstIn(raised, counts[CALL][cell], counts[FOLD][cell])

    @cached_property
    def ranges(self) -> dict[str, MeasuredRange]:
        """The pre-flop ranges, by a key that is fit for a link.

        Such as `co-open`, `big-blind-call`, `big-blind-defend-vs-co` and `co-call-3bet`.
        """
        spots: list[tuple[str, str, str | None]] = [(seat, "open", None) for seat in _IN_TURN[:-1]]
        spots += [(SEAT_NAMES[0], "limp", None)]
        spots += [(seat, move, None) for move in ("call", "3bet") for seat in _IN_TURN[1:]]
        spots += [(seat, "call-3bet", None) for seat in _IN_TURN[:-1]]
        spots += [
            (seat, move, opener)
            for move in ("call", "3bet", "defend")
            for opener, seat in combinations(_IN_TURN, 2)
        ]
        return {_key(*spot): self._range(*spot) for spot in spots}

    def _range(self, seat: str, move: str, opener: str | None) -> MeasuredRange:
        words, facing, moves = _NAMED_MOVES[move]
        table, situation = self.tables[BEFORE_FLOP], (*facing, seat, *filter(None, [opener]))
        rates = [sum(table.rates(situation)[each][cell] for each in moves) for cell in range(CELLS)]
        if facing == OPEN_THREE_BET:
            rates = list(map(mul, rates, table.rates((*FIRST_IN, seat))[RAISE]))
        return MeasuredRange(
            f"{seat} {words}" + (f" against {opener}" if opener else ""),
            tidy_range(rates[cell] for cell in CELL),
            sum(table.seen(situation, each) for each in moves),
            sum(table.chances(situation)),
            seat,
            move,
            opener,
        )


def _key(seat: str, move: str, opener: str | None) -> str:
    return (f"{seat} {move}" + (f" vs {opener}" if opener else "")).lower().replace(" ", "-")


def tidy_range(weights: Iterable[float]) -> Range:
    """In hundredths, and without the hands that little but the prior kept alive."""
    return Range.of_weights(round(weight, 2) if weight >= _LIGHTEST else 0.0 for weight in weights)


@cache
def measured_rates() -> Rates:
    """Measured on all 10,000 hands: for the screens."""
    return _load(ALL)


@cache
def training_rates() -> Rates:
    """Measured without the held-out hands: all that the agent may read."""
    return _load(TRAINING)


def _load(part: str) -> Rates:
    return Rates(json.loads(index.read_shipped(INDEX_KEY))[part])

"""What the professionals did, as rates with the counts behind them."""

import json
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from poker import index
from poker.engine.cards.combos import CELL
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
    SHOVE,
    SIZES,
    Situation,
    role,
)

# Near the best when 7,000 of the training hands are fitted and the other 2,000 are scored.
LEAN = {BEFORE_FLOP: 10.0, NO_BET: 40.0, FACING_BET: 40.0}
_LIGHTEST = 0.025

_IN_TURN = SEAT_NAMES[2:] + SEAT_NAMES[:2]


class KindRate(NamedTuple):
    kind: str
    group: str
    rate: float  # leans on the parent situation, so it is near bets / chances but not equal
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


class Model:
    def __init__(self, tally: Tally) -> None:
        self.hands = tally["hands"]
        dealt, voluntary, raised = tally["habits"]
        self.habits = Habits(dealt, voluntary / dealt, raised / dealt)
        self.tables = {
            table: RateTable(
                {tuple(path.split(SEPARATOR)): counts for path, counts in leaves.items()},
                MOVES[table],
                rows_in(table),
                LEAN[table],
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
        """The pre-flop ranges, by a key that is fit for a link: `co-open`, `big-blind-call`."""
        spots = [(FIRST_IN, seat, RAISE, "open", "first-in raise") for seat in _IN_TURN[:-1]]
        spots += [(FIRST_IN, SEAT_NAMES[0], CALL, "limp", "limp")]
        spots += [(ONE_RAISE, seat, CALL, "call", "call of a raise") for seat in _IN_TURN[1:]]
        spots += [(ONE_RAISE, seat, RAISE, "3bet", "three-bet") for seat in _IN_TURN[1:]]
        return {
            f"{seat} {key}".lower().replace(" ", "-"): self._range(
                f"{seat} {words}", (*facing, seat), move
            )
            for facing, seat, move, key, words in spots
        }

    def _range(self, name: str, situation: Situation, move: str) -> MeasuredRange:
        table = self.tables[BEFORE_FLOP]
        rates = table.rates(situation)[move]
        hands = tidy_range(rates[cell] for cell in CELL)
        return MeasuredRange(
            name, hands, table.seen(situation, move), sum(table.chances(situation))
        )


def tidy_range(weights: Iterable[float]) -> Range:
    """In hundredths, and without the hands that little but the leaning kept alive."""
    return Range.of_weights(round(weight, 2) if weight >= _LIGHTEST else 0.0 for weight in weights)


@cache
def all_hands() -> Model:
    """Measured on all 10,000 hands: for the screens."""
    return _load(ALL)


@cache
def training_hands() -> Model:
    """Measured without the held-out hands: all that the agent may read."""
    return _load(TRAINING)


def _load(part: str) -> Model:
    return Model(json.loads(index.read_shipped(INDEX_KEY))[part])

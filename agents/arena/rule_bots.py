"""Two rule bots, tight and loose, that play by position, ranges, equity and pot odds.

They read their rivals with ranges once measured from the professionals (see `frozen`), which makes
them better informed about an imitation of those than about anyone else.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from agents.arena.dealing import Shares, give_up, only, raise_by, raise_to
from agents.arena.frozen.equities import equity_against_field, equity_facing_bet, equity_when_called
from agents.matchups import sorting
from agents.seat import (
    at_stake,
    in_position,
    last_raise,
    price_of,
    raises_this_street,
    rivals,
)
from poker.engine import Range, parse_range
from poker.engine.cards.combos import combo_of
from poker.engine.cards.deck import suit_of
from poker.engine.ranges.baseline import BASELINE
from poker.engine.rules.actions import CALL, FLOP, RIVER, SEAT_NAMES, Move
from poker.engine.rules.view import SeatView

SMALL_BLIND, BIG_BLIND, UTG, MP, CO, BUTTON = SEAT_NAMES


def _combos(hands: Range) -> frozenset[int]:
    return frozenset(combo for combo, _ in hands.items())


_PLAYS_WELL = _combos(parse_range("22+, A2s+, K9s+, Q9s+, J9s+, T8s+, 97s+, 86s+, 75s+, 65s, 54s"))
_RERAISE_BLUFFS = _combos(parse_range("A5s-A2s, KTs+, QTs+, JTs, T9s, 76s, 65s"))
_WIDE_BUTTON = parse_range(
    "22+, A2+, K2s+, Q2s+, J4s+, T6s+, 95s+, 85s+, 74s+, 64s+, 53s+, K7o+, Q8o+, J8o+, T8o+, 98o"
)


@dataclass(frozen=True, eq=False)
class RuleBot:
    opens: Mapping[str, frozenset[int]]  # by seat; the big blind's is for raising limpers
    margin: float  # the equity that it wants beyond the price, with chips behind
    reraise: float  # the pre-flop equity at which it three-bets for value
    bluffs: float  # how often it bluffs with a hand that suits it

    def __call__(self, view: SeatView) -> Shares:
        if view.board:
            return self._face_bet(view) if view.to_call else self._bet_or_check(view)
        return self._face_raise(view) if raises_this_street(view) else self._open(view)

    def _open(self, view: SeatView) -> Shares:
        name, combo = view.names[view.seat], combo_of(*view.hole)
        limpers = sum(action.kind == CALL for action in view.actions)
        if combo in self.opens[name] and (not limpers or combo in self.opens[BIG_BLIND]):
            blinds = (3 if name in (SMALL_BLIND, BIG_BLIND) else 2.3) + 1.5 * limpers
            return only(raise_to(view, blinds * view.blinds[1]))
        return only(Move(CALL) if limpers and combo in _PLAYS_WELL else give_up(view))

    def _face_raise(self, view: SeatView) -> Shares:
        combo, equity, raises = (
            combo_of(*view.hole),
            equity_facing_bet(view),
            raises_this_street(view),
        )
        if view.to_call > 0.3 * at_stake(view):
            return only(raise_by(view, inf) if equity > _price_of_stacks(view) else give_up(view))
        reraise = _committing(view, 0.55 if raises > 1 else 0.85 if in_position(view) else 1.2)
        if equity > self.reraise + 0.04 * (raises - 1):
            return only(reraise)
        # The share of its equity that a hand gets to the showdown, and a toll for those yet to act.
        kept = 0.72 + 0.14 * in_position(view) + 0.16 * (combo in _PLAYS_WELL)
        kept += 0.06 * (len(set(map(suit_of, view.hole))) == 1 and combo not in _PLAYS_WELL)
        waiting = len(set(rivals(view)) - {action.seat for action in view.actions})
        worth_it = equity * kept > price_of(view) + self.margin + 0.008 * waiting
        passive = Move(CALL) if worth_it else give_up(view)
        if combo in _RERAISE_BLUFFS and raises < 3:
            return _sometimes(reraise, self.bluffs / raises**2, passive)
        return only(passive)

    def _bet_or_check(self, view: SeatView) -> Shares:
        crowd, called = len(rivals(view)) - 1, equity_when_called(view, 0.55)
        bet = _committing(view, 0.4 if view.street == FLOP else 0.7)
        lead = last_raise(view.actions)
        waiting = [seat for seat in rivals(view) if seat > view.seat]
        if lead and lead.street == view.street - 1 and lead.seat in waiting:
            return _sometimes(bet, 0.3 * (called > 0.75), Move(CALL))  # let the bettor bet again
        if called > (0.45 if view.street == FLOP else 0.54) + 0.08 * crowd:
            return _sometimes(bet, 1.0 if in_position(view) else 0.8, Move(CALL))
        if _has_draw(view):
            return _sometimes(bet, min(1.5 * self.bluffs, 1) / (1 + crowd), Move(CALL))
        hopeless = equity_against_field(view) < (0.15 if view.street == RIVER else 0.35)
        eager = 1.3 if view.street == FLOP and lead and lead.seat == view.seat else 0.7
        return _sometimes(bet, eager * self.bluffs * (hopeless and not crowd), Move(CALL))

    def _face_bet(self, view: SeatView) -> Shares:
        equity, draws = equity_facing_bet(view), _has_draw(view)
        if view.to_call >= at_stake(view):
            return only(Move(CALL) if equity > price_of(view) else give_up(view))
        raise_, raises = _committing(view, 0.75), raises_this_street(view)
        if equity > 0.7 and equity_when_called(view, 0.4) > 0.62 + 0.06 * raises:
            return _sometimes(raise_, 1.0 if view.street == RIVER else 0.7, Move(CALL))
        kept = 1.0 if view.street == RIVER or draws else 0.85 if in_position(view) else 0.75
        passive = Move(CALL) if equity * kept > price_of(view) + self.margin else give_up(view)
        if draws and view.street == FLOP and raises == 1 and len(rivals(view)) == 1:
            return _sometimes(raise_, 0.6 * self.bluffs, passive)
        return only(passive)


def _price_of_stacks(view: SeatView) -> float:
    """The equity needed to play for everything against one rival."""
    return at_stake(view) / (view.pot + 2 * at_stake(view) - view.to_call)


def _has_draw(view: SeatView) -> bool:
    holdings, combo = sorting(view.board).holdings, combo_of(*view.hole)
    needed = 1 if view.street == FLOP and not view.to_call else 2  # a gutshot will do for a bet
    return holdings.has_flush_draw(combo) or holdings.straight_ranks(combo) >= needed


def _committing(view: SeatView, share_of_pot: float) -> Move:
    """A bet or raise of this size, or all in if it would leave too little to fold."""
    move = raise_by(view, share_of_pot)
    return raise_by(view, inf) if move.to - view.bets[view.seat] > 0.55 * at_stake(view) else move


def _sometimes(move: Move, probability: float, otherwise: Move) -> Shares:
    return ((move, probability), (otherwise, 1 - probability))


def _opens(*charts: Range) -> dict[str, frozenset[int]]:
    return dict(zip(SEAT_NAMES, map(_combos, charts), strict=True))


TIGHT = RuleBot(
    _opens(BASELINE[SMALL_BLIND], BASELINE[MP], *[BASELINE[seat] for seat in SEAT_NAMES[2:]]),
    margin=0.03,
    reraise=0.59,
    bluffs=0.4,
)
LOOSE = RuleBot(
    _opens(
        *[BASELINE[seat] for seat in (BUTTON, CO, MP, CO, SMALL_BLIND)],
        _WIDE_BUTTON,
    ),
    margin=0.0,
    reraise=0.55,
    bluffs=0.5,
)

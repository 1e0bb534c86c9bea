"""Reading the table: the range that a seat's betting implies, and a hand's equity against it.

The ranges come from the rates measured on the training hands, never the held-out ones.
"""

from math import prod

from agents.arena.frozen.ranges import frozen_range
from agents.matchups import Floats, matchups
from agents.seat import main_rival, raises_this_street, rivals
from poker.engine.rules.view import SeatView

# What a bet too large for the measured rates is taken to mean: see `wary_equity`.
_BLUFF_SHARE = 0.35
_BLUFFS_LEFT = 0.6  # after each raise
_NARROWEST = 0.04


def range_of(view: SeatView, seat: int) -> Floats:
    """A seat's range as the whole table would read it, so without the viewer's blockers."""
    return frozen_range(view, seat)


def _range_before(view: SeatView, seat: int) -> Floats:
    """A seat's range as it was before this street's betting."""
    return frozen_range(view, seat, before_this_street=True)


def equity_against_all(view: SeatView) -> float:
    """The product of the exact equities against each rival in the pot: a cheap, low estimate."""
    hand = matchups(view.hole, view.board)
    involved = {action.seat for action in view.actions}.intersection(rivals(view))
    ranges = [range_of(view, seat) for seat in sorted(involved | {main_rival(view)})]
    return prod([float(hand.equity @ hand.unblocked(weights)) for weights in ranges])


def equity_against_any_bet(view: SeatView) -> float:
    """Equity against a bettor who bets every hand, with each other rival taken to be as strong."""
    hand = matchups(view.hole, view.board)
    before = hand.unblocked(_range_before(view, main_rival(view)))
    return float(hand.equity @ before) ** len(rivals(view))


def wary_equity(view: SeatView) -> float:
    """Equity against a bettor who is mostly strong, the more so the larger the bet.

    The bettor's range is read as it was before this street. A share of it is taken to bet with
    anything; the rest of the time it holds its best hands, which are fewer for a larger bet.
    Each other rival who has matched the bet must be beaten too.
    """
    hand, bettor = matchups(view.hole, view.board), main_rival(view)
    before = hand.unblocked(_range_before(view, bettor))
    pot_before = max(view.pot - sum(view.bets), sum(view.blinds))
    risked = view.bets[view.seat] + view.to_call
    top = max(0.8 / (1 + risked / pot_before), _NARROWEST)
    strong, loose = hand.ranking.strongest(before, (top, 1), hand.equity)
    bluffs = _BLUFF_SHARE * _BLUFFS_LEFT ** max(raises_this_street(view) - 1, 0)
    equity = (1 - bluffs) * strong + bluffs * loose
    callers = sum([view.bets[seat] == view.current_bet for seat in rivals(view) if seat != bettor])
    return equity ** (1 + callers) if view.to_call else equity

"""Features of how the hand stands against the ranges that the betting implies.

The ranges come from the rates measured on the training hands, never the held-out ones.
"""

from functools import lru_cache
from math import log, prod

import numpy as np

from agents.actions import rivals
from agents.features.betting import last_raise, price_of
from agents.matchups import Floats, Matchups, matchups, ranking, sorting, weights_of
from poker.engine.view import SeatView
from poker.measured import implied_range, training_hands

_ANY_TWO_SHARE = 0.02  # nobody's range is known for sure, and this keeps blockers from emptying it
_TOP_SHARES = (0.05, 0.2, 0.5)
_EQUITY_BANDS = 5

# What a bet too large for the measured rates is taken to mean: see `wary_equity`.
_BLUFF_SHARE = 0.35
_NARROWEST = 0.04


def range_of(view: SeatView, seat: int) -> Floats:
    """A seat's range as the whole table would read it, so without the viewer's blockers."""
    # Blanking all but what `implied_range` reads lets every seat's turn share the answer.
    actions = view.actions
    while actions and actions[-1].seat != seat:
        actions = actions[:-1]
    public = (0, (), view.names, (0, 0), (), 0, view.board, actions, (), (), (), (), ())
    return _range_of(SeatView(*public, 0, 0, None, 0, None, None, ()), seat)


@lru_cache(maxsize=256)
def _range_of(view: SeatView, seat: int) -> Floats:
    implied = weights_of(implied_range(training_hands(), view, seat).range)
    return (1 - _ANY_TWO_SHARE) * implied + _ANY_TWO_SHARE * ranking(view.board).any_two


def main_rival(view: SeatView) -> int:
    """The last rival to bet or raise, or else the one with most chips in, or the latest seat."""
    others = rivals(view)
    raised = last_raise([action for action in view.actions if action.seat in others])
    return raised.seat if raised else max(others, key=lambda seat: (view.committed[seat], seat))


def wary_equity(view: SeatView) -> float:
    """Equity against a bettor who is mostly strong, the more so the larger the bet.

    The bettor's range is read as it was before this street. A share of it is taken to bet with
    anything; the rest of the time it holds its best hands, which are fewer for a larger bet.
    Each other rival who has matched the bet must be beaten too.
    """
    hand, bettor = matchups(view.hole, view.board), main_rival(view)
    earlier = tuple([action for action in view.actions if action.street < view.street])
    before = hand.unblocked(range_of(view._replace(actions=earlier), bettor))
    pot_before = max(view.pot - sum(view.bets), sum(view.blinds))
    risked = view.bets[view.seat] + view.to_call
    strong = hand.ranking.strongest(before, max(0.8 / (1 + risked / pot_before), _NARROWEST))
    equity = float(hand.equity @ (_BLUFF_SHARE * before + (1 - _BLUFF_SHARE) * strong))
    callers = sum([view.bets[seat] == view.current_bet for seat in rivals(view) if seat != bettor])
    # Beating one strong hand makes beating the next likelier, so each counts for less than one.
    return float(equity ** (1 + 0.6 * callers)) if view.to_call else equity


def standing_features(view: SeatView) -> list[float]:
    hand, price, main = matchups(view.hole, view.board), price_of(view), main_rival(view)
    involved = {main} | {action.seat for action in view.actions}.intersection(rivals(view))
    ranges = {seat: hand.unblocked(range_of(view, seat)) for seat in sorted(involved)}
    equities = {seat: float(hand.equity @ weights) for seat, weights in ranges.items()}
    against_all, wary = prod(equities.values()), wary_equity(view)
    theirs, mine = range_of(view, main), range_of(view, view.seat)
    row = [
        float(hand.equity @ hand.any_two),
        equities[main],
        against_all,
        against_all - price,
        wary,
        wary - price,
        *[float(hand.equity @ hand.ranking.strongest(ranges[main], top)) for top in _TOP_SHARES],
        float(hand.ranking.percentiles(mine)[hand.combo]),
        float(hand.ranking.strength @ theirs),
        float(hand.ranking.strength @ mine),
        log(mine[hand.combo] / mine.max()),  # how likely this hand was to be played this way
    ]
    return row + _on_the_board(view, hand, theirs, mine) if view.board else row


def _on_the_board(view: SeatView, hand: Matchups, theirs: Floats, mine: Floats) -> list[float]:
    faced, order, kinds = hand.unblocked(theirs), hand.ranking, sorting(view.board)
    equity, ahead = float(hand.equity @ faced), float(hand.now @ faced)
    behind = faced * (1 - hand.now)
    outdraws = float(hand.equity @ behind)
    bands = (hand.equity * (_EQUITY_BANDS - 1e-9)).astype(np.intp)
    unblocked = float(theirs @ hand.possible)
    nutted = order.strength > 0.95
    return [
        float(hand.now @ hand.any_two),
        ahead,
        equity - ahead,
        outdraws / (1.001 - ahead),  # equity when behind
        (equity - outdraws) / (ahead + 0.001),  # and when ahead
        *np.bincount(bands, faced, _EQUITY_BANDS).tolist(),
        # Blockers: how much of their best hands this one leaves, beside how much of them all.
        *[float(order.strongest(theirs, top) @ hand.possible) / unblocked for top in _TOP_SHARES],
        *kinds.group_shares(faced),
        *kinds.group_shares(mine),
        float(order.percentiles(theirs) @ mine),  # range against range
        float(nutted @ mine - nutted @ theirs),
    ]

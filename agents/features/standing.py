"""Features of how the hand stands against the ranges that the betting implies."""

from math import log

import numpy as np

from agents.matchups import Floats, Matchups, matchups, sorting
from agents.reading import equity_against_all, range_of, wary_equity
from agents.seat import main_rival, price_of
from poker.engine.rules.view import SeatView

_TOP_SHARES = (0.05, 0.2, 0.5)
_EQUITY_BANDS = 5


def standing_features(view: SeatView) -> list[float]:
    hand, price = matchups(view.hole, view.board), price_of(view)
    theirs, mine = range_of(view, main_rival(view)), range_of(view, view.seat)
    faced, against_all, wary = hand.unblocked(theirs), equity_against_all(view), wary_equity(view)
    row = [
        float(hand.equity @ hand.any_two),
        float(hand.equity @ faced),
        against_all,
        against_all - price,
        wary,
        wary - price,
        *hand.ranking.strongest(faced, _TOP_SHARES, hand.equity),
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
        *[left / unblocked for left in order.strongest(theirs, _TOP_SHARES, hand.possible)],
        *kinds.group_shares(faced),
        *kinds.group_shares(mine),
        float(order.percentiles(theirs) @ mine),  # range against range
        float(nutted @ mine - nutted @ theirs),
    ]

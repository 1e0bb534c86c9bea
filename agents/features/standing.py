"""Features of how the hand stands against the ranges that the betting implies."""

from math import log

import numpy as np

from agents.matchups import sorting
from agents.reading import Appraisal

_TOP_SHARES = (0.05, 0.2, 0.5)
_EQUITY_BANDS = 5


def standing_features(appraisal: Appraisal) -> list[float]:
    hand, mine, price = appraisal.hand, appraisal.mine, appraisal.price
    against_all, wary = appraisal.equity_against_all(), appraisal.wary_equity()
    row = [
        float(hand.equity @ hand.any_two),
        appraisal.equity,
        against_all,
        against_all - price,
        wary,
        wary - price,
        *hand.ranking.strongest(appraisal.faced, _TOP_SHARES, hand.equity),
        appraisal.place,
        appraisal.place - price / (1 - price),  # its height above the minimum defence
        appraisal.equity_against_any_bet() - price,
        float(hand.ranking.strength @ appraisal.theirs),
        float(hand.ranking.strength @ mine),
        log(mine[hand.combo] / mine.max()),  # how likely this hand was to be played this way
    ]
    return row + _on_the_board(appraisal) if appraisal.view.board else row


def _on_the_board(appraisal: Appraisal) -> list[float]:
    hand, theirs, mine, faced = appraisal.hand, appraisal.theirs, appraisal.mine, appraisal.faced
    order, kinds = hand.ranking, sorting(appraisal.view.board)
    equity, ahead = appraisal.equity, appraisal.ahead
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

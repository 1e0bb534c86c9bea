"""Labels from the engine's counts, for where imitation is not enough.

An imitator has no idea what to do against a shove of 100 big blinds or a bet of a twentieth of
the pot. There it is taught to set its equity against the price instead.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.actions import ALL_IN, CALLS, FOLDS
from agents.clone.curves import chance, ramp
from agents.network import Array
from agents.reading import Appraisal
from agents.seat import at_stake, bet_faced, raises_this_street
from poker.engine.rules.actions import BET, RIVER, pot_fraction

# In shares of the pot: where the teacher starts to lose its say, and where it has none left.
_OUTSIZED = (1.6, 2.6)
_TINY_BET = (0.25, 0.15)
_TINY_RAISE = (0.33, 0.23)

_REALISED = 0.9  # the share of its equity that a hand keeps when there is more betting to come
_DOUBT = 0.03  # how far from the price a decision is still mixed
_SHOVES_AT = 0.68  # the equity at which a hand that goes on would rather be all in


class CountedLabel(NamedTuple):
    weight: float  # the engine's say in the label, from 0 to 1; the teacher has the rest
    goes_on: float  # the chance of not folding
    high_stakes: float  # 1 if the engine also chooses how to go on: by calling, or all in
    shoves: float


def counted_label(appraisal: Appraisal) -> CountedLabel:
    view = appraisal.view
    bet = bet_faced(view)
    if bet is None:
        return CountedLabel(0, 0, 0, 0)
    size, equity = pot_fraction(bet), appraisal.wary_equity()
    tiny = ramp(size, *(_TINY_BET if bet.kind == BET else _TINY_RAISE))
    raising_war = raises_this_street(view) >= (3 if view.board else 4)
    for_stacks = view.to_call > 0.4 * at_stake(view)
    high = max(ramp(size, *_OUTSIZED), 0.7 * raising_war, 0.5 * for_stacks)
    final = view.street == RIVER or view.to_call >= at_stake(view)
    kept = equity if final else equity * _REALISED
    goes_on, shoves = chance(kept - appraisal.price, _DOUBT), chance(equity - _SHOVES_AT, _DOUBT)
    return CountedLabel(max(tiny, high), goes_on, high > 0, shoves)


def blended(taught: Array, legal: NDArray[np.bool_], labels: Array) -> Array:
    """The teacher's probabilities, with the engine given its say. `labels` has a row for each."""
    weight, goes_on, high_stakes, shoves = labels.T[:, :, None]
    onward = taught.copy()
    onward[:, FOLDS] = 0
    onward /= onward.sum(1, keepdims=True)
    by_count = np.zeros_like(taught)
    by_count[:, ALL_IN] = shoves[:, 0] * legal[:, ALL_IN]
    by_count[:, CALLS] = 1 - by_count[:, ALL_IN]
    counted = goes_on * np.where(high_stakes, by_count, onward)
    counted[:, FOLDS] = 1 - goes_on[:, 0]
    return np.asarray(weight * counted + (1 - weight) * taught, np.float32)

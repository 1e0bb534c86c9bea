"""Choosing a player's next spot."""

import sys

import numpy as np
from numpy.random import Generator

from realhands.catalogue import OBVIOUS_WEIGHT, Catalogue, Filters, Places
from realhands.models import RealAnswers
from realhands.spots import Address

_HANDFUL = 100


def pick(
    catalogue: Catalogue, filters: Filters, answers: RealAnswers, random: Generator
) -> Address | None:
    """A spot whose move `answers` have not shown, or None when the filters leave no such spot.

    Hands that the player has never met come first, since one spot gives away the moves before it.
    """
    places = catalogue.matching(filters)
    # Asking about a handful of hands is as quick after thousands of answers as after none.
    handful = random.choice(places, min(_HANDFUL, len(places)), replace=False)
    met = answers.filter(hand__in=catalogue.hands[handful].tolist()).values_list("hand", flat=True)
    left = handful[~np.isin(catalogue.hands[handful], list(met))]
    if catalogue.obvious[left].all():
        left = _unseen(catalogue, places, answers)
    if not len(left):
        return None
    weights = np.where(catalogue.obvious[left], 1 if filters.every_fold else OBVIOUS_WEIGHT, 1.0)
    place = random.choice(left, p=weights / weights.sum())
    return Address(int(catalogue.hands[place]), int(catalogue.decisions[place]))


def _unseen(catalogue: Catalogue, places: Places, answers: RealAnswers) -> Places:
    """Those in hands never met if any is worth playing, or else all not answered or given away."""
    seen_until = np.zeros(catalogue.hands.max() + 1, np.int64)  # by hand, the last decision seen
    for hand, decision, turned_over in answers.values_list("hand", "decision", "turned_over"):
        seen_until[hand] = max(seen_until[hand], sys.maxsize if turned_over else decision)
    seen = seen_until[catalogue.hands[places]]
    fresh: Places = places[seen == 0]
    if not catalogue.obvious[fresh].all():
        return fresh
    unseen: Places = places[catalogue.decisions[places] > seen]
    return unseen

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from poker import engine, index
from poker.engine.cards.combos import combo_of
from poker.engine.cards.holdings import KINDS, Holdings
from poker.engine.counting import flops


def test_a_weighted_range_agrees_with_dealing_each_hand_every_flop():
    hands = {"7d6d": 1, "KcTh": 0.25} if engine.COMPILED else {"7d6d": 0.5}
    slow = Counter()
    for text, weight in hands.items():
        hole = engine.parse_cards(text)
        for flop in combinations(set(range(52)) - set(hole), 3):
            slow[KINDS[Holdings(flop).kind(combo_of(*hole))]] += weight
    hits = engine.flop_hits(", ".join(f"{text}:{weight}" for text, weight in hands.items()))
    assert hits.kinds == pytest.approx({kind: slow[kind] / slow.total() for kind in KINDS})
    assert sum(hits.groups.values()) == pytest.approx(1)


def test_known_figures():
    # A third deuce with two unpaired others, and three of a suit or a straight in three others.
    assert engine.flop_hits("22").kinds["set or trips"] * 19_600 == pytest.approx(2 * 66 * 16)
    made = engine.flop_hits("AKs").kinds["straight or better"] * 19_600
    full_or_quads = 2 * 3 * 3 + 2
    assert made == pytest.approx(comb(11, 3) + 4**3 - 1 + full_or_quads)


@pytest.mark.skipif(not engine.COMPILED, reason="four million hands take minutes uncompiled")
def test_the_shipped_counts_are_what_the_classifier_says_today():
    assert flops.recount(combinations(range(52), 3)) == index.read_shipped(flops.INDEX_KEY)

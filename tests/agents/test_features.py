from itertools import permutations
from random import Random

import numpy as np
import pytest

from agents.features import features, stage_of
from agents.matchups import matchups, ranking, weights_of
from agents.reading import range_of
from poker import engine
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.cards.deck import DECK, card_of, rank_of, suit_of
from poker.engine.ranges.baseline import BASELINE
from poker.measured import implied_range, matched_actions, training_rates
from tests.agents.hands import appraised, spot, wild_views


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
def test_equity_by_dot_product_is_the_engines(board_size):
    random = Random(board_size)
    for _ in range(10):
        cards = tuple(random.sample(DECK, 2 + board_size))
        hand = matchups(cards[:2], cards[2:])
        counted = engine.equity(engine.Range.of_hand(cards[:2]), [BASELINE["CO"]], cards[2:])
        assert hand.equity @ hand.unblocked(weights_of(BASELINE["CO"])) == pytest.approx(
            counted.equity
        )


def test_percentiles_agree_with_comparing_hands_one_by_one():
    board = engine.parse_cards("Qh7h2c7d")
    hands = BASELINE["UTG"].without(board)
    scores = {combo: engine.evaluate(COMBO_CARDS[combo] + board) for combo, _ in hands.items()}
    found = ranking(board).percentiles(weights_of(hands))
    for combo, score in scores.items():
        beaten = sum((score > other) + (score == other) / 2 for other in scores.values())
        assert found[combo] == pytest.approx(beaten / len(scores))


def test_the_top_of_a_range_is_its_best_hands():
    hole, board = engine.parse_cards("AhKh"), engine.parse_cards("Qh7h2c")
    hand, theirs = matchups(hole, board), weights_of(engine.parse_range("JJ, TT, 99, 33"))
    found = hand.ranking.strongest(theirs, [0.25, 0.5], hand.equity)
    mine = engine.Range.of_hand(hole)
    tops = [engine.equity(mine, [engine.parse_range(top)], board).equity for top in ("JJ", "JJ,TT")]
    assert found == pytest.approx(tops)


def test_a_remembered_range_is_the_measured_one_but_for_its_floor():
    for view in wild_views(2, 30):
        as_played = view._replace(actions=matched_actions(view))
        for seat in range(len(view.names)):
            measured = weights_of(implied_range(training_rates(), view, seat).range)
            assert np.abs(range_of(training_rates(), as_played, seat) - measured).sum() <= 0.0401


def test_a_larger_bet_is_taken_for_a_stronger_hand():
    views = [spot("KsQs", f"f f f 225 f c {bet}", "Kd7h2c") for bet in (250, 1500, 9775)]
    small, large, shove = (appraised(view).wary_equity() for view in views)
    assert small > large > shove


def test_features_are_finite_and_of_one_length_for_each_stage():
    rows = [(stage_of(view), features(view)) for view in wild_views(3, 100)]
    assert all(np.isfinite(row).all() for _, row in rows)
    assert len({(stage, len(row)) for stage, row in rows}) == 2


def test_renaming_the_suits_or_swapping_the_hole_cards_changes_no_feature():
    random = Random(4)
    for view in wild_views(4, 80):
        suits = random.choice(list(permutations(range(4))))
        hole, board = (
            tuple(card_of(rank_of(card), suits[suit_of(card)]) for card in cards)
            for cards in (view.hole[::-1], view.board)
        )
        assert features(view._replace(hole=hole, board=board)) == pytest.approx(
            features(view), abs=1e-5
        )

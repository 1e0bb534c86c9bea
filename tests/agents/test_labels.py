import numpy as np
import pytest

from agents.actions import ALL_IN, CALLS, FOLDS, SMALL, legal_actions
from agents.clone.training.attack import attack
from agents.clone.training.counted import blended, counted_label
from agents.clone.training.defence import defence
from agents.reading import equity_against_any_bet, range_of
from poker import engine
from poker.engine.cards.combos import COMBO_CARDS
from tests.agents.hands import spot, wild_views

BOARD = "Kd9h7c3s2d"
CHECKED_TO_THE_RIVER = "f f f 225 f c c c c c"  # a pot of 500, and the big blind to act


def label(view):
    legal = np.array([legal_actions(view)])
    taught = (legal / legal.sum()).astype(np.float32)
    return blended(taught, legal, np.array([counted_label(view)], np.float32))[0], taught[0]


@pytest.mark.parametrize(
    ("view", "action"),
    [
        (spot("7s2d", "10000"), FOLDS),
        (spot("KsKd", "10000 f f f f"), CALLS),
        (spot("7s7d", "f f f 225 f c 2000", "Kd7h2c"), ALL_IN),
    ],
)
def test_the_engine_labels_an_outsized_bet(view, action):
    found, _ = label(view)
    assert found[action] > 0.95
    assert found.sum() == pytest.approx(1)


def test_the_teacher_alone_labels_a_weak_hand_that_faces_an_ordinary_bet():
    found, taught = label(spot("5s4s", "f f f 225 f c 250", "Kd9h7c"))
    assert found == pytest.approx(taught, abs=1e-3)


def test_every_label_is_a_mix_of_legal_actions():
    views = wild_views(13, 80)
    assert sum(defence(view) > 0.5 for view in views) > 10
    assert sum(attack(view) > 0.1 for view in views) > 3
    for view in views:
        found, _ = label(view)
        assert found.min() >= 0
        assert found[legal_actions(view)].sum() == pytest.approx(1)


def defended_share(view):
    """Of the seat's whole range."""
    weights = range_of(view, view.seat)
    return sum(
        weight * defence(view._replace(hole=hole))
        for hole, weight in zip(COMBO_CARDS, weights, strict=True)
        if weight
    )


@pytest.mark.parametrize("bet", [250, 500, 1250, 5000])
def test_a_bluff_into_a_checked_range_makes_next_to_nothing(bet):
    called = defended_share(spot("5s4s", f"{CHECKED_TO_THE_RIVER} {bet}", BOARD))
    assert 0 < (1 - called) * 500 - called * bet + 25 < 125


def test_less_is_defended_against_a_player_who_also_bet_the_street_before():
    stab = spot("5s4s", "f f f 225 f c c c c 250 c 500", BOARD)
    second_bet = spot("5s4s", "f f f 225 f c c c 250 c 500", BOARD)
    assert stab.to_call == second_bet.to_call
    assert defended_share(second_bet) < defended_share(stab) - 0.2


def test_a_hand_that_beats_no_bluff_is_not_defended():
    assert defence(spot("5s4s", f"{CHECKED_TO_THE_RIVER} 250", BOARD)) < 0.01


def test_an_opener_defends_against_an_outsized_three_bet_but_a_cold_seat_does_not():
    assert defence(spot("AsJd", "f f f 225 f 1500")) > 0.9
    assert defence(spot("AsJd", "f f f 225 f 900")) == 0
    assert defence(spot("AsJd", "f f f 225 1500")) == 0


def test_equity_against_any_bet_is_the_engines_count_against_the_range_before_it():
    before = spot("9s8s", "f f f 225 f c", "Kd9h7c")
    weights = range_of(before, before.seat)
    theirs = engine.Range.of_weights((weights / weights.max()).tolist())
    counted = engine.equity(engine.Range.of_hand(before.hole), [theirs], before.board)
    facing = spot("9s8s", "f f f 225 f c 2000", "Kd9h7c")
    assert equity_against_any_bet(facing) == pytest.approx(counted.equity, abs=0.002)


def test_a_hopeless_hand_bluffs_the_river_and_one_that_may_win_does_not():
    hopeless, pair = (spot(hole, f"{CHECKED_TO_THE_RIVER} c", BOARD) for hole in ("5s4s", "9s8s"))
    found, taught = label(hopeless)
    assert found[CALLS] == pytest.approx(taught[CALLS] / 2)
    assert attack(pair) == 0


def test_a_strong_hand_raises_a_tiny_bet_more_often_than_an_ordinary_one():
    tiny, ordinary = (spot("KsQs", f"f f f 500 f c {bet}", "Kd9h7c") for bet in (100, 500))
    assert label(tiny)[0][SMALL:].sum() > label(ordinary)[0][SMALL:].sum()
    assert attack(ordinary) == 0

import numpy as np
import pytest

from agents.actions import CALLS, legal_actions
from agents.clone.attack import attack, enlarged
from agents.clone.defence import defence
from agents.clone.policy import played
from agents.reading import range_of
from poker import engine
from poker.engine.cards.combos import CELL_COMBOS, COMBO_CARDS
from poker.engine.rules.actions import FOLD, RAISE
from poker.measured import training_rates
from tests.agents.hands import advise, appraised, spot, wild_views

BOARD = "Kd9h7c3s2d"
CHECKED_TO_THE_RIVER = "f f f 225 f c c c c c"  # a pot of 500, and the big blind to act


def test_every_corrected_mix_is_of_legal_actions():
    appraisals = [*map(appraised, wild_views(13, 80))]
    assert sum(defence(each) > 0.5 for each in appraisals) > 10
    assert sum(attack(each) > 0.1 for each in appraisals) > 3
    for each in appraisals:
        legal = np.array(legal_actions(each.view))
        found = np.array(played((legal / legal.sum()).tolist(), each))
        assert found.min() >= -1e-9
        assert found[legal].sum() == pytest.approx(1)


def defended_share(view):
    """Of the seat's whole range."""
    weights = range_of(training_rates(), view, view.seat)
    return sum(
        weight * defence(appraised(view._replace(hole=hole)))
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
    assert defended_share(stab) - defended_share(second_bet) == pytest.approx(0.1, abs=0.02)


def test_a_hand_that_beats_no_bluff_is_not_defended():
    assert defence(appraised(spot("5s4s", f"{CHECKED_TO_THE_RIVER} 250", BOARD))) < 0.01


def test_an_opener_defends_against_a_three_bet_but_a_cold_seat_does_not():
    assert defence(appraised(spot("AsJd", "f f f 225 f 1500"))) > 0.9
    assert defence(appraised(spot("AsJd", "f f f 225 1500"))) == 0


def test_the_button_folds_under_half_its_opens_to_a_three_bet():
    facing = spot("AsKs", "f f f 225 f 900")
    opens = folds = 0
    for combos in CELL_COMBOS:
        hole = COMBO_CARDS[combos[0]]
        opened = len(combos) * advise(spot("AsKs", "f f f")._replace(hole=hole)).share_of(RAISE)
        opens += opened
        folds += opened * advise(facing._replace(hole=hole)).share_of(FOLD)
    assert 0.2 < folds / opens < 0.5


def test_equity_against_any_bet_is_the_engines_count_against_the_range_before_it():
    before = spot("9s8s", "f f f 225 f c", "Kd9h7c")
    weights = range_of(training_rates(), before, before.seat)
    theirs = engine.Range.of_weights((weights / weights.max()).tolist())
    counted = engine.equity(engine.Range.of_hand(before.hole), [theirs], before.board)
    facing = spot("9s8s", "f f f 225 f c 2000", "Kd9h7c")
    assert appraised(facing).equity_against_any_bet() == pytest.approx(counted.equity, abs=0.002)


def test_a_hopeless_hand_bluffs_the_turn_and_one_that_may_win_does_not():
    hopeless, pair = (
        appraised(spot(h, "f f f 225 f c c c c", BOARD[:8])) for h in ("6d2h", "9s8s")
    )
    checks = [0, 0.999, 0, 0.0005, 0.0005, 0, 0]
    assert played(checks, hopeless) == pytest.approx([0, 0.65, 0, 0, 0.35, 0, 0])
    assert played(checks, pair)[CALLS] == 1


def test_a_strong_hand_bets_the_river_large():
    strong, pair = (
        appraised(spot(h, f"{CHECKED_TO_THE_RIVER} c", BOARD)) for h in ("KsQs", "2s4s")
    )
    assert (enlarged(strong), enlarged(pair)) == (True, False)


def test_a_strong_hand_raises_a_tiny_bet_more_often_than_an_ordinary_one():
    tiny, ordinary = (spot("KsQs", f"f f f 500 f c {bet}", "Kd9h7c") for bet in (100, 500))
    assert advise(tiny).share_of(RAISE) > advise(ordinary).share_of(RAISE)
    assert attack(appraised(ordinary)) == 0

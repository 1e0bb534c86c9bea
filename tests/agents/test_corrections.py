import numpy as np
import pytest

from agents.actions import CALLS, LARGE, legal_actions
from agents.clone.attack import attack, bluff_raise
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
    stab = spot("5s4s", "f f f 225 f c 250 c c 500", BOARD[:8])
    second_bet = spot("5s4s", "f f f 225 f c c 250 c c 500", BOARD[:8])
    assert stab.to_call == second_bet.to_call
    assert defended_share(stab) > defended_share(second_bet) + 0.05


def test_a_bet_is_defended_against_a_raise():
    raised = spot("5s4s", "f f f 225 f c c c 350 1200", BOARD[:8])
    assert 0.3 < defended_share(raised) < 0.5  # a bluff risks 1,200 to win 850


def test_a_hand_that_beats_no_bluff_is_not_defended():
    assert defence(appraised(spot("5s4s", f"{CHECKED_TO_THE_RIVER} 250", BOARD))) < 0.01


def test_an_opener_defends_against_a_three_bet_but_a_cold_seat_does_not():
    assert defence(appraised(spot("AsJd", "f f f 225 f 1500"))) > 0.8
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


CHECKS = [0, 0.999, 0, 0.0005, 0.0005, 0, 0]


def test_a_hopeless_hand_bluffs_the_turn_and_one_that_may_win_does_not():
    hopeless, pair = (
        appraised(spot(h, "f f f 225 f c c c c", BOARD[:8])) for h in ("6d2h", "9s8s")
    )
    assert played(CHECKS, hopeless) == pytest.approx([0, 0.85, 0, 0.075, 0.075, 0, 0])
    assert played(CHECKS, pair)[CALLS] == 1


def test_a_weak_hand_does_not_bluff_into_the_player_who_bet_the_flop():
    probe, into_the_leader = (
        appraised(spot("6d2h", f"f f f 225 f c {flop}", BOARD[:8])) for flop in ("c c", "c 250 c")
    )
    assert attack(probe) > 0 == attack(into_the_leader)


@pytest.mark.parametrize("hole", ["KsQs", "9s8s", "5s4s"])
def test_the_size_of_a_river_bet_gives_no_hand_away(hole):
    last = appraised(spot(hole, f"{CHECKED_TO_THE_RIVER} c", BOARD))
    assert played([0, 0, 0.5, 0.4, 0.1, 0, 0], last)[LARGE] == pytest.approx(1)


def test_a_strong_hand_sometimes_checks_the_turn_but_only_with_a_player_behind():
    bets = [0, 0, 0, 0, 1, 0, 0]
    first, last = (
        appraised(spot("KsKh", f"f f f 225 f c c c {turn}", BOARD[:8])) for turn in ("", "c")
    )
    assert played(bets, first) == pytest.approx([0, 0.3, 0, 0, 0.7, 0, 0])
    assert played(bets, last) == bets


def test_strong_hands_and_draws_raise_a_small_bet_and_a_middling_hand_calls():
    def raises(hole, bet):
        return attack(appraised(spot(hole, f"f f f 500 f c {bet}", "Kd9h7c")))

    assert raises("KsKh", 300) > raises("8s6s", 300) > raises("TsTh", 300) == 0
    assert raises("KsKh", 1500) == raises("8s6s", 1500) == 0


def test_only_a_small_bet_is_raised_as_a_bluff_on_the_river():
    small, half = (spot("5s4s", f"{CHECKED_TO_THE_RIVER} {bet}", BOARD) for bet in (100, 250))
    assert bluff_raise(appraised(small)) > 0 == bluff_raise(appraised(half))


def test_a_river_bluff_raise_is_made_with_a_hand_that_would_fold():
    air, pair = (spot(hole, f"{CHECKED_TO_THE_RIVER} 100", BOARD) for hole in ("5s4s", "7s6s"))
    assert (advise(air).share_of(RAISE) > 0.2, advise(pair).share_of(RAISE)) == (True, 0)


def stacks_of(blinds):
    return (100 * blinds,) * 6


def test_no_bluff_is_added_against_a_player_with_little_left():
    short, deep = (
        appraised(spot("7h6h", "f f f 225 f 1010 c 100", "AcKs2d", stacks_of(blinds)))
        for blinds in (15, 100)
    )
    assert attack(deep) > attack(short) == 0


def test_a_limp_is_not_defended_as_an_open():
    assert defence(appraised(spot("KsJh", "c 400 f 1200 f f"))) == 0


@pytest.mark.parametrize("hole", ["As9s", "Qs9s", "7s6s"])
def test_chips_that_the_seat_cannot_match_do_not_count_as_a_larger_bet(hole):
    stacks = (*stacks_of(100)[:5], 2675)
    exact, shove = (
        advise(spot(hole, f"f f f 225 f c 250 c 700 c {bet}", BOARD, stacks)).share_of(FOLD)
        for bet in (1500, 8825)
    )
    assert shove == pytest.approx(exact, abs=0.05)


def test_a_blind_that_is_nearly_all_in_completes_with_any_cards():
    assert advise(spot("7d2c", "c c f f", stacks=(60, *stacks_of(100)[1:]))).share_of(FOLD) == 0


@pytest.mark.parametrize(
    ("hole", "moves", "board", "blinds"),
    [
        ("Qc4s", "350 f f 1200 f 1500 c", "", 15),
        ("AsKs", "225 2500 c f f f", "", 25),
        ("JhTh", "f f 225 c f c c 300 9775 c", "Qh9h2h", 100),
    ],
)
def test_it_does_not_fold_its_last_chips_at_a_good_price(hole, moves, board, blinds):
    assert advise(spot(hole, moves, board, stacks_of(blinds))).share_of(FOLD) < 0.1


def test_a_call_that_leaves_next_to_nothing_goes_all_in():
    advice = advise(spot("AsKc", "f f f 225 1090", stacks=stacks_of(15)))
    assert [option.move.to for option in advice.options] == [1500]


def test_no_raise_leaves_next_to_nothing():
    raises = [
        (view, option.move.to)
        for view in wild_views(14, 200)
        for option in advise(view).options
        if 0 < option.move.to < view.max_raise_to
    ]
    assert len(raises) > 100
    assert all(view.max_raise_to - to > to / 4 for view, to in raises)

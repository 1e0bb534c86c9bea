import pytest

from poker import engine
from poker.engine import parse_cards, parse_range, price, verdict


def test_break_even_takes_the_pot_with_their_bet_in_it():
    assert engine.pot_odds(150, 50).break_even == 0.25
    assert engine.pot_odds(150, 0).break_even == 0


@pytest.mark.parametrize(
    "amounts", [(-1, 5), (5, float("inf")), (float("nan"), 5), (0, 0), (1e308, 1e308)]
)
def test_what_is_no_price_is_refused(amounts):
    with pytest.raises(engine.InputError):
        engine.pot_odds(*amounts)


@pytest.mark.parametrize(
    ("table", "pot", "to_call", "all_in"),
    [
        ({"pot_before": 100, "bet": 50}, 150, 50, False),
        ({"pot_before": 150, "bet": 150, "already_in": 50}, 300, 100, False),
        ({"pot_before": 100, "bet": 500, "stack": 80}, 180, 80, True),
        ({"pot_before": 150, "bet": 500, "already_in": 50, "stack": 80}, 280, 80, True),
        ({"pot_before": 1, "bet": 0.3, "already_in": 0.1, "stack": 0.2}, 1.3, 0.2, True),
        ({"pot_before": 100, "bet": 50, "stack": 51}, 150, 50, False),
        ({"pot_before": 100, "bet": 50, "callers": 2}, 250, 50, False),
    ],
)
def test_the_price_follows_the_chips_on_the_table(table, pot, to_call, all_in):
    odds = price(**table)
    assert (odds.pot, odds.to_call, odds.all_in) == (
        pytest.approx(pot),
        pytest.approx(to_call),
        all_in,
    )


@pytest.mark.parametrize(("bet", "choice"), [(20, "call"), (100, "depends"), (400, "fold")])
def test_a_flush_draw_on_the_flop_with_chips_behind(bet, choice):
    question = parse_range("9h8h"), [parse_range("AsKd")], parse_cards("Kh5h2c")
    equity, next_card = engine.equity(*question).equity, engine.next_card_share(*question).equity
    assert (round(equity, 2), next_card) == (0.38, pytest.approx(0.2))
    result = verdict(price(100, bet), equity, 3, next_card)
    assert (result.choice, result.value) == (choice, None)


def test_a_fold_says_what_must_be_won_later():
    # One time in five, 100 wins the 200 in the pot and 200 more; four times it is lost.
    assert verdict(price(100, 100), 0.2, 4).win_later == pytest.approx(200)
    assert verdict(price(100, 100), 0.0, 4).win_later is None


def test_with_no_more_betting_the_verdict_is_flat_and_has_a_value():
    assert verdict(price(100, 100), 0.3, 5).value == pytest.approx(-10)
    assert verdict(price(100, 100, all_in=True), 0.4, 0).value == pytest.approx(20)
    assert verdict(price(100, 100), 1 - 2 / 3, 5).choice == "call"


def test_there_is_no_verdict_preflop_with_chips_behind():
    assert verdict(price(150, 300), 0.8, 0) is None

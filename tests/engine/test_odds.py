import pytest

from poker import engine


def test_break_even_takes_the_pot_with_their_bet_in_it():
    assert engine.pot_odds(150, 50).break_even == 0.25
    assert engine.pot_odds(150, 0).break_even == 0


@pytest.mark.parametrize(
    "amounts", [(-1, 5), (5, float("inf")), (float("nan"), 5), (0, 0), (1e308, 1e308)]
)
def test_what_is_no_price_is_refused(amounts):
    with pytest.raises(engine.InputError):
        engine.pot_odds(*amounts)

from random import Random

import pytest

from poker import engine
from poker.engine import parse_cards, parse_range
from tests.engine.twins import random_range


def test_the_margin_covers_the_counted_figure_about_19_times_in_20():
    random, board = Random(1), parse_cards("5h6h2c3d")
    errors = []
    for _ in range(300 if engine.COMPILED else 40):
        hero, *opponents = [random_range(random, 10, range(32, 52)) for _ in range(3)]
        counted = engine.equity(hero, opponents, board)
        sampled = engine.equity(hero, opponents, board, budget=0)
        assert (counted.exact, sampled.exact) == (True, False)
        errors.append((sampled.equity - counted.equity) / (sampled.margin / 1.96))
    # Errors in units of their stated deviation have mean 0 and mean square 1.
    assert abs(sum(errors) / len(errors)) < 3 / len(errors) ** 0.5
    assert sum(error**2 for error in errors) / len(errors) == pytest.approx(
        1, abs=4.5 / len(errors) ** 0.5
    )


@pytest.mark.parametrize("text", ["QQ+, AK", "AA, 72o:0.000001", "random"])
def test_equal_ranges_share_equally_however_much_they_collide(text):
    hands, seats = parse_range(text), 3 if "72o" in text else 6
    result = engine.equity(hands, [hands] * (seats - 1), budget=2_000_000)
    assert not result.exact
    assert result.equity == pytest.approx(1 / seats, abs=2 * result.margin)
    assert result.margin < 0.05


def test_the_same_question_gets_the_same_figure():
    def ask(text):
        return engine.equity(parse_range("AhKh"), [parse_range(text)] * 4, budget=0)

    assert ask("22+, A2+") == ask("A2s+, A2o+, AA-22")


def test_known_hands_and_heads_up_boards_are_counted_whatever_the_budget():
    known = [parse_range(hole) for hole in ("AhKh", "JsJd", "9c8c")]
    assert engine.equity(known[0], known[1:], budget=0).exact
    assert engine.equity(known[0], [parse_range("random")], parse_cards("Qh7h2c"), budget=0).exact

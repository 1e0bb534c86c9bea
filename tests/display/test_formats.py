import pytest

from poker import engine
from poker.display import pictures
from poker.display.formats import about, counted, number, percent, signed


@pytest.mark.parametrize(
    ("fraction", "text"),
    [(0, "0.0%"), (0.0001, "<0.1%"), (539 / 990, "54.4%"), (0.9999, ">99.9%"), (1, "100.0%")],
)
def test_rounding_never_hides_a_chance(fraction, text):
    assert percent(fraction) == text


def test_figures_carry_no_needless_digit_or_sign():
    assert [number(1712304), number(8.5), number(100, 0)] == ["1,712,304", "8.5", "100"]
    assert [signed(-0.01), signed(2.04), signed(-3)] == ["0", "+2", "−3"]
    assert [counted(1.0, "out"), counted(0.5, "out")] == ["1 out", "0.5 outs"]


def test_worked_out_chips_keep_only_the_digits_that_matter():
    assert [about(4308.51), about(31.74), about(0.456)] == ["4,309", "31.7", "0.46"]
    assert [about(-736.36, sign=True), about(150, sign=True)] == ["−736", "+150"]


def test_real_outs_are_drawn_before_traps():
    hole, board = engine.parse_cards("As8h"), engine.parse_cards("9cTdTcJs")
    groups = pictures.out_groups(engine.outs(hole, engine.parse_range("QsTs"), board))
    assert [(makes, [out.kind for out in cards]) for makes, cards in groups] == [
        ("straight", ["clean"] * 4 + ["trap"] * 3),
        ("two pair", ["trap"] * 6),
    ]


def test_the_grid_tells_a_slight_weight_and_a_lost_cause_from_an_absent_hand():
    assert pictures.weight_cells([0.001] + [0] * 168)[:2] == [
        ("AA", "w1", "&lt;1%"),
        ("AKs", "", ""),
    ]
    assert pictures.heat_cells([0.0] + [None] * 168)[:2] == [("AA", "h0", "0%"), ("AKs", "", "")]

from random import Random

import pytest

from poker.display.moves import choices_for, move_name
from poker.display.units import CHIPS, big_blinds
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, RAISE, Move
from poker.engine.rules.phh import deal
from poker.engine.rules.view import view_of
from poker.web.move_form import MoveForm
from tests.display.hands import TO_THE_FLOP, view_after

FIRST_IN = view_after("p3 f")
FACING_A_SHOVE = view_after("p3 cbr 10000")


def read(view, amount, unit="", move="raise"):
    form = MoveForm({"move": move, "amount": amount, "unit": unit}, view)
    return form.cleaned_data["move"] if form.is_valid() else form.refusal


@pytest.mark.parametrize(
    ("actions", "presets"),
    [
        ("p3 f", "Min 200, 2.5× 250, 3× 300, Pot 350, All in 10,000"),
        ("p3 cbr 300", "Min 500, 3× 900, Pot 1,050, 4× 1,200, All in 10,000"),
        ("p3 cbr 4000", "Min 7,900, All in 10,000"),
        (TO_THE_FLOP, "⅓ pot 200, ½ pot 300, ¾ pot 450, Pot 600, All in 9,775"),
        (
            TO_THE_FLOP.replace("225", "288"),
            "⅓ pot 240, ½ pot 365, ¾ pot 545, Pot 725, All in 9,712",
        ),
    ],
)
def test_presets_are_the_usual_sizes_that_are_legal(actions, presets):
    sizing = choices_for(view_after(actions)).sizing
    assert ", ".join(f"{size.name} {size.figure}" for size in sizing.presets) == presets


def test_no_raise_is_offered_or_taken_against_a_shove():
    choices = choices_for(FACING_A_SHOVE)
    assert (choices.call, choices.call_is_all_in, choices.sizing) == ("10,000", True, None)
    assert "can't raise" in read(FACING_A_SHOVE, "10000")


@pytest.mark.parametrize("unit", [CHIPS, big_blinds(100)])
def test_every_size_on_offer_reads_back_as_a_legal_raise(unit):
    random = Random(1)
    for _ in range(12):
        hand = deal(DECK, [random.randint(150, 40_000) for _ in range(6)], (50, 100))
        while not hand.over:
            view, chosen = view_of(hand, hand.to_act), Move(CALL)
            if sizing := choices_for(view, unit).sizing:
                moves = [read(view, stop, unit.suffix.strip()) for stop in sizing.stops[::3]]
                assert all(hand.refusal(*move) is None for move in moves)
                assert read(view, sizing.stops[-1], unit.suffix.strip()).to == view.max_raise_to
                assert {sizing.start, *(size.figure for size in sizing.presets)} <= {*sizing.stops}
                chosen = random.choice([chosen, chosen, *moves[:2]])
            hand.act(*chosen)


@pytest.mark.parametrize(
    ("amount", "unit", "to"),
    [("1,250", "", 1250), (" 1 250 ", "", 1250), ("2.5", "bb", 250), ("2,3", "bb", 230),
     ("3 BB", "", 300), ("All-in", "bb", 10_000), ("300.0", "", 300)],
)  # fmt: skip
def test_an_amount_is_read_as_people_type_it(amount, unit, to):
    assert read(FIRST_IN, amount, unit) == Move(RAISE, to)


def test_the_legal_range_is_given_in_the_unit_on_screen():
    legal = "You can raise to any amount from 2 bb to 100 bb.".replace(
        " bb", "\N{NO-BREAK SPACE}bb"
    )
    assert read(FIRST_IN, "250", "bb") == legal


def test_a_call_ignores_whatever_is_in_the_box():
    assert read(FIRST_IN, "lots", move="call") == Move(CALL)


def test_moves_are_named_by_what_they_do_here():
    flop = view_after(TO_THE_FLOP)
    moves = [Move(CALL), Move(RAISE, 300), Move(RAISE, 9775)]
    assert [move_name(flop, move) for move in moves] == ["Check", "Bet 300", "All in 9,775"]
    assert [move_name(FIRST_IN, move) for move in moves[:2]] == ["Call 100", "Raise to 300"]

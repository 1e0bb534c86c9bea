"""The public functions, called with whatever a programmer would naturally have to hand."""

from decimal import Decimal

import numpy as np
import pytest

from poker import engine
from poker.engine import parse_cards, parse_range

HOLE, BOARD = parse_cards("AhKh"), parse_cards("Qh7h2c")
MINE, JACKS = parse_range("AhKh"), parse_range("JsJd")
DEALS = ["d dh p1 2c7d", "d dh p2 3c8d", "d dh p3 AhKh"]

each_form_of_cards = pytest.mark.parametrize(
    "form",
    [
        list,
        iter,
        np.array,
        lambda cards: np.array(cards, dtype=np.uint8),
        engine.cards_text,
        lambda cards: [engine.cards_text([card]) for card in cards],
    ],
    ids=["list", "iterator", "array", "bytes array", "text", "list of text"],
)


@each_form_of_cards
def test_cards_may_come_in_any_form(form):
    assert engine.cards_text(form(BOARD)) == "Qh7h2c"
    assert engine.evaluate(form(HOLE + BOARD)) == engine.evaluate(HOLE + BOARD)
    assert engine.best_hand(form(HOLE + BOARD)).name == "ace high, king kicker"
    assert engine.equity(form(HOLE), [JACKS], form(BOARD)).win == pytest.approx(539 / 990)
    assert engine.breakdown(MINE, [JACKS], form(BOARD)).total.runouts == 990
    assert engine.next_card_share(MINE, [JACKS], form(BOARD)).win == pytest.approx(15 / 45)
    assert engine.outs(form(HOLE), JACKS, form(BOARD), form(parse_cards("3h"))).effective == 14


@pytest.mark.parametrize("theirs", [JACKS, "JsJd", ["Js Jd"], [parse_cards("JsJd")], (JACKS,)])
def test_an_opponent_may_come_in_any_form(theirs):
    assert engine.equity(MINE, theirs, BOARD).win == pytest.approx(539 / 990)


def test_no_board_may_be_none():
    assert engine.equity(MINE, [JACKS], None).runouts == 1_712_304


def test_outs_take_a_range_of_one_as_your_hand_but_no_wider_one():
    assert engine.outs(hole_cards=MINE, their_range="JsJd", board=BOARD).effective == 15
    with pytest.raises(engine.InputError, match="one hand"):
        engine.outs(parse_range("AKs"), JACKS, BOARD)


@pytest.mark.parametrize("card", [-1, 52, 2**70, 1.5, None])
def test_what_is_no_card_is_refused(card):
    for call in (engine.cards_text, engine.evaluate):
        with pytest.raises(engine.InputError, match="not a card"):
            call([card, 10, 20, 30, 40])


@pytest.mark.parametrize("number", [float, np.int64, np.float32, Decimal])
def test_whole_chips_may_be_any_kind_of_number(number):
    hand = engine.replay([*DEALS, "p3 cbr 350.00"], [number(1000)] * 3, [number(50), number(100)])
    assert repr(hand.stacks) == "[950, 900, 650]"


@pytest.mark.parametrize("amount", [1 / 3, float("nan"), float("inf")])
def test_an_amount_that_no_chips_make_is_refused(amount):
    with pytest.raises(engine.InputError, match=r"whole number of chips|not an amount"):
        engine.replay(DEALS, [100] * 3, [amount, 1])


def test_a_hand_prints_its_state_and_no_hidden_card():
    hand = engine.replay(DEALS, np.array([1000] * 3), [50, 100])
    assert repr(hand) == "<Hand: pre-flop, pot 150, to_act 2, stacks [950, 900, 1000]>"

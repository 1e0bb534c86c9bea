"""Antes, straddles, posts, missing blinds, more seats, and amounts with decimals."""

import random
from decimal import Decimal

import pytest
from pokerkit import NoLimitTexasHoldem

from poker.engine.cards.deck import DECK, cards_text
from poker.engine.errors import InputError
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move, seat_names, six_handed_name
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import apply_phh, phh_actions, replay
from poker.engine.rules.view import contested_pot, refusal_at, view_of
from tests.cases import each_case
from tests.engine.test_betting_against_pokerkit import BY_ITSELF

DEALT = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 QsQh"]


def dealt(*table, **options):
    hand = Hand(*table, **options)
    hand.deal_from(DECK)
    return hand


@each_case("tables")
def test_known_tables_pay_as_pokerkit_does(case):
    hand = replay(case["actions"], case["stacks"], case["blinds"], case["antes"])
    assert (hand.over, hand.stacks) == (True, case["expect"]["final_stacks"])


def random_table(rng):
    players = rng.randint(2, 10)
    blinds = [50, 100] + [0] * (players - 2)
    if players > 3:
        blinds[rng.choice([2, players - 1])] = rng.choice([0, 200, -100])
    antes = rng.choice([[0] * players, [10] * players, [0, 100] + [0] * (players - 2)])
    return [rng.choice([1000, 3000, 9000]) for _ in range(players)], blinds, antes


def test_random_tables_agree_with_pokerkit():
    rng, side_pots = random.Random(3), 0
    for _ in range(300):
        stacks, blinds, antes = random_table(rng)
        hand = Hand(stacks, blinds, antes)
        hand.deal_from(deck := rng.sample(DECK, 52))
        state = NoLimitTexasHoldem.create_state(
            BY_ITSELF, False, antes, blinds, 100, stacks, len(stacks)
        )
        for hole in hand.holes:
            state.deal_hole(cards_text(hole))
        assert hand.min_raise_to == state.min_completion_betting_or_raising_to_amount
        while not hand.over:
            deal_what_is_due(state, deck[2 * len(stacks) :])
            theirs = state.actor_index, state.checking_or_calling_amount
            assert (hand.to_act, hand.to_call) == theirs
            roll, most = rng.random(), hand.max_raise_to
            if roll < 0.1 and most and state.can_complete_bet_or_raise_to(most):
                hand.act(RAISE, most), state.complete_bet_or_raise_to(most)
            elif roll > 0.6 and hand.to_call:
                hand.act(FOLD), state.fold()
            else:
                hand.act(CALL), state.check_or_call()
        while deal_what_is_due(state, deck[2 * len(stacks) :]) or state.status:
            state.check_or_call()  # it asks the last player with chips for an idle check
        assert hand.stacks == pytest.approx(state.stacks, abs=len(stacks))  # odd chips differ
        side_pots += len(hand.payouts) > 1
    assert side_pots > 50


def deal_what_is_due(state, board):
    while state.status and state.actor_index is None:
        if state.can_show_or_muck_hole_cards():
            state.show_or_muck_hole_cards(True)
        else:
            seen = len(state.board_cards)
            state.burn_card("??")
            state.deal_board(cards_text(board[seen : max(seen + 1, 3)]))


def test_chips_are_conserved_however_short_the_stacks():
    rng = random.Random(4)
    for _ in range(2_000):
        stacks, blinds, antes = random_table(rng)
        stacks = [rng.choice([stack, rng.randint(1, 220)]) for stack in stacks]
        hand = Hand(stacks, blinds, antes, donated=30)
        hand.deal_from(rng.sample(DECK, 52))
        while not hand.over:
            assert sum(pot.amount for pot in hand.pots()) == hand.pot
            hand.act(rng.choice([FOLD, CALL]))
        assert sum(hand.stacks) == sum(stacks) + 30


def test_a_short_all_in_plays_for_the_whole_big_blind_ante():
    hand = dealt([1000, 1000, 30], [50, 100], [0, 100, 0])
    assert contested_pot(view_of(hand, 2)) == 100 + 30 + 30
    hand.act(CALL), hand.act(CALL)
    assert [tuple(pot) for pot in hand.pots()] == [(190, (0, 1, 2)), (140, (0, 1))]


def test_a_player_all_in_for_part_of_the_ante_plays_for_that_part_of_each():
    hand = dealt([1000, 1000, 4], [50, 100], [10, 10, 10])
    assert [tuple(pot) for pot in hand.pots()] == [(12, (0, 1, 2)), (162, (0, 1))]


def test_with_no_small_blind_the_first_seat_is_the_big_blind():
    hand = dealt([1000] * 4, [100, 0, 0, 0])
    assert hand.names == ("Big blind", "MP", "CO", "Button")
    assert (hand.blinds, hand.to_act, hand.to_call, hand.pot) == ((50, 100), 1, 100, 100)


def test_with_no_big_blind_the_price_is_still_the_least_bet():
    assert dealt([1000] * 3, [50, 0, 0], min_bet=100).to_call == 100


def test_a_long_table_gains_early_seats():
    assert seat_names(8)[2:6] == ("UTG", "UTG+1", "UTG+2", "MP")
    assert {six_handed_name(name) for name in seat_names(10)} == set(seat_names(6))


def test_a_view_refuses_what_its_hand_does():
    hand = replay([*DEALT, "p3 cbr 300", "p1 cbr 420"], [420, 1000, 1000], [50, 100])
    for _ in range(2):
        for move in (Move(RAISE, 500), Move(RAISE, 900), Move("check"), Move(CALL)):
            assert refusal_at(view_of(hand, hand.to_act), move) == hand.refusal(*move)
        hand.act(CALL)


@pytest.mark.parametrize("number", [float, Decimal])
def test_amounts_with_decimals_come_back_in_their_own_unit(number):
    stacks, blinds = [number("10.35")] * 3, [number("0.05"), number("0.1")]
    hand = replay([*DEALT, "p3 cbr 0.35"], stacks, blinds)
    assert (hand.to_act, hand.to_call, hand.min_raise_to) == (0, 0.3, 0.6)
    assert hand.stacks == [10.3, 10.25, 10]


def test_one_decimal_bet_is_enough():
    assert replay([*DEALT, "p3 cbr 4.5 # 2.25x"], [200] * 3, [1, 2]).to_call == 3.5


@pytest.mark.parametrize("stack", [float("nan"), float("inf"), 1e300])
def test_a_stack_that_is_no_amount_is_refused(stack):
    with pytest.raises(InputError, match="not an amount"):
        replay([], [stack, 100], [1, 2])


def test_a_half_known_hand_must_show_the_card_that_was_known():
    actions = ["d dh p1 Ah??", "d dh p2 ????", "p2 cbr 100", "p1 cc"]
    hand = replay(actions, [100, 100], [1, 2])
    assert (phh_actions(hand), hand.holes) == (actions, [(), ()])
    for step, reason in [("p1 sm KsKd", "not dealt"), ("p2 sm AhKd", "twice"), ("p1 sm -", "two")]:
        with pytest.raises(InputError, match=reason):
            apply_phh(hand, step)
    apply_phh(hand, "p1 sm KsAh")
    assert cards_text(hand.shown[0]) == "KsAh"

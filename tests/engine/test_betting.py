import copy
import pickle

import pytest

from poker.engine.cards.deck import DECK, parse_cards
from poker.engine.errors import InputError
from poker.engine.rules.actions import BET, CALL, CHECK, FOLD, RAISE, pot_fraction, seat_names
from poker.engine.rules.phh import apply_phh, deal, phh_actions, replay
from poker.engine.rules.view import contested_pot, view_of
from tests.cases import each_case

BLINDS = (50, 100)
DEALT = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh"
CHECKED_DOWN = (
    "p3 cc, p1 cc, p2 cc, d db 2c7d9c, p1 cc, p2 cc, p3 cc, "
    "d db 3d, p1 cc, p2 cc, p3 cc, d db Jd, p1 cc, p2 cc, p3 cc"
)


def three_handed(actions="", stacks=(1000, 1000, 1000)):
    return replay(f"{DEALT}, {actions}".split(", "), stacks, BLINDS)


def players(seats):
    return [f"p{seat + 1}" for seat in seats]


@each_case("betting")
def test_follows_the_rule_books(case):
    hand = replay(case["actions"], case["stacks"], case["blinds"])
    found = {
        "next": None if hand.to_act is None else f"p{hand.to_act + 1}",
        "to_call": hand.to_call,
        "can_raise": hand.min_raise_to is not None,
        "min_raise_to": hand.min_raise_to,
        "max_raise_to": hand.max_raise_to,
        "pots": [{"amount": pot.amount, "players": players(pot.seats)} for pot in hand.pots()],
        "stacks_now": hand.stacks,
        "final_stacks": hand.stacks if hand.over else None,
        "show_order": players(hand.show_order()),
    }
    assert {name: found[name] for name in case["expect"]} == case["expect"]
    assert phh_actions(hand) == case["actions"]


@pytest.mark.parametrize(
    ("before", "step", "reason"),
    [
        ("", "p1 f", "turn of p3"),
        ("", "p4 f", "Use p1 to p3"),
        ("", "p3 cbr 199", "from 200 to 1,000"),
        ("", "p3 cbr 1001", "from 200 to 1,000"),
        ("", "p3 cbr 250.5", "whole number"),
        ("", "p3 cbr -300", "not an amount"),
        ("", "p3 cbr " + "9" * 5000, "not an amount"),
        ("", "p3 cbr", "not a hold'em action"),
        ("", "p3 f 100", "not a hold'em action"),
        ("", "d db 2c3c4c", "Button has yet to act"),
        ("", "d dh p1 2c3c", "dealt its cards once"),
        ("p3 cbr 900", "p1 cbr 950", "only raise to 1,000"),
        ("p3 cbr 1000", "p1 cbr 1000", "already puts you all in"),
        ("p3 f, p1 f", "p2 cc", "nobody's turn"),
        ("p3 f, p1 f", "d db 2c3c4c", "no more cards"),
        ("p3 f, p1 cc, p2 cc", "p1 cc", "nobody's turn"),
        ("p3 f, p1 cc, p2 cc", "d db 2c3c", "three cards, not 2"),
        ("p3 f, p1 cc, p2 cc", "d db 2c3cQs", "Q♠ appears twice"),
        ("p3 f, p1 cc, p2 cc", "d db 2c2c3c", "2♣ appears twice"),
        ("p3 f, p1 cc, p2 cc", "d db 2c3c4x", "not a suit"),
        ("p3 f, p1 cc, p2 cc", "p1 sm AsAh", "more betting to come"),
        ("p3 f, p1 cc, p2 cc, d db 2c3c4c", "p1 cbr 99", "bet any amount from 100 to 900"),
        (CHECKED_DOWN, "p1 sm AsAd", "was not dealt AsAd"),
        (CHECKED_DOWN + ", p1 sm", "p1 sm AsAh", "no face-down cards"),
        (CHECKED_DOWN, "d db 4h", "no more cards"),
    ],
    ids=lambda text: text[-20:],
)
def test_an_illegal_step_says_why_and_changes_nothing(before, step, reason):
    hand = three_handed(before)
    state = pickle.dumps(hand)
    with pytest.raises(InputError, match=reason):
        apply_phh(hand, step)
    assert pickle.dumps(hand) == state


def test_asking_gives_the_reason_that_acting_would():
    hand = three_handed("p3 cbr 300, p1 cbr 420, p2 cc", stacks=(420, 1000, 1000))
    assert hand.refusal(CALL) is None
    for move, reason in [(RAISE, "does not reopen"), (CHECK, "120 to call"), ("x", "not a move")]:
        assert reason in hand.refusal(move, 800)
        with pytest.raises(InputError, match=reason):
            hand.act(move, 800)


def test_nobody_raises_players_who_are_all_in():
    hand = three_handed("p3 cbr 300, p1 f", stacks=(1000, 1000, 300))
    assert "nobody has chips" in hand.refusal(RAISE, 600)


def test_replay_names_the_action_that_failed():
    with pytest.raises(InputError, match="Action 5, “p2 f”"):
        three_handed("p3 f, p2 f")


@pytest.mark.parametrize(
    ("stacks", "blinds"),
    [
        ([100], BLINDS),
        ([100] * 11, BLINDS),
        ([100, 0], BLINDS),
        ([100, 100], [100, 50]),
        ([100, 100], [100]),
        ([500] * 2, [50, 100, 200]),
        ([500] * 3, [0, 0, 0]),
    ],
)
def test_an_impossible_table_is_refused(stacks, blinds):
    with pytest.raises(InputError):
        replay([], stacks, blinds)


def test_the_log_names_each_move_and_the_price_it_faced():
    hand = three_handed("p3 cbr 250, p1 f, p2 cc, d db 2c3c4c, p2 cc, p3 cbr 275 # half pot")
    assert [action.kind for action in hand.actions] == [RAISE, FOLD, CALL, CHECK, BET]
    assert [action.pot for action in hand.actions] == [150, 400, 400, 550, 550]
    assert [action.to_call for action in hand.actions] == [100, 200, 150, 0, 0]
    assert [pot_fraction(hand.actions[0]), pot_fraction(hand.actions[-1])] == [0.6, 0.5]


def test_a_mucked_hand_loses_even_if_it_was_best():
    hand = three_handed(CHECKED_DOWN + ", p1 sm, p2 sm -, p3 sm QhQs")
    assert hand.stacks == [900, 1200, 900]


def test_unknown_cards_at_the_showdown_are_neither_shown_nor_mucked():
    hand = three_handed(CHECKED_DOWN + ", p1 sm ????, p2 sm Ks??")
    assert (hand.over, hand.stacks, hand.show_order()) == (False, [900] * 3, [0, 1, 2])
    for step in ("p3 sm -", "p2 sm -", "p1 sm -"):
        apply_phh(hand, step)
    assert hand.stacks == [1200, 900, 900]


def test_unknown_cards_before_the_river_may_still_be_shown():
    all_in = "p3 cbr 1000, p1 cc, p2 f, p1 sm ????, p3 sm ????, d db 2c 7d 9h, d db 3s, d db 4s"
    assert three_handed(all_in + ", p3 sm Qs Qh, p1 sm AsAh").stacks == [2100, 900, 0]


def test_actions_may_be_lines_of_one_text():
    assert replay("d dh p1 ????\nd dh p2 ????\np2 f\n", [500, 500], BLINDS).stacks == [550, 450]


def test_a_move_before_the_deal_asks_for_the_deal():
    with pytest.raises(InputError, match="Deal every player first"):
        replay(["p2 f"], [500, 500], BLINDS)


def test_a_side_pot_is_never_left_without_a_claimant():
    hand = three_handed("p3 cbr 1000, p1 cc, p2 cc, p1 sm AsAh, p2 sm", stacks=(300, 1000, 1000))
    with pytest.raises(InputError, match="must show"):
        hand.muck(2)


def test_a_blind_that_covers_every_all_in_is_not_asked_to_act():
    hand = deal(DECK, [30, 1000], BLINDS)
    assert (hand.over, hand.actions, hand.pot, hand.returned) == (True, [], 60, [0, 20])


def test_unknown_cards_are_learnt_at_the_showdown():
    hand = three_handed(CHECKED_DOWN + ", p1 sm AsAh, p2 sm, p3 sm QsQh")
    record = phh_actions(hand, seen_by=2)
    assert record[:3] == ["d dh p1 ????", "d dh p2 ????", "d dh p3 QsQh"]
    assert replay(record, hand.starting_stacks, BLINDS).stacks == hand.stacks == [1200, 900, 900]


def test_a_dealt_hand_resumes_from_its_record_and_only_with_its_own_deck():
    hand = deal(DECK, [1000] * 3, BLINDS)
    for _ in range(4):
        hand.act(CALL)
    resumed = deal(DECK, [1000] * 3, BLINDS, phh_actions(hand))
    for twin in (resumed, copy.deepcopy(hand), pickle.loads(pickle.dumps(hand))):
        twin.act(RAISE, 900)
        twin.act(CALL)
        twin.act(FOLD)
        assert (twin.over, twin.board) == (True, DECK[6:11])
    assert not hand.over
    with pytest.raises(InputError, match="did not come from this deck"):
        deal(DECK[::-1], [1000] * 3, BLINDS, phh_actions(hand))


def test_a_view_is_the_same_whatever_the_hidden_cards():
    views = []
    for deck in ("AsAh KsKh QsQh 2c3c4c 5d 6d", "7s2h KsKh 8d8c 2c3c4c Td Jd"):
        hand = deal(parse_cards(deck), [1000] * 3, BLINDS)
        for _ in range(4):
            hand.act(CALL)
        views.append(view_of(hand, 1))
    assert views[0] == views[1]
    assert (views[0].hole, views[0].board) == (parse_cards("KsKh"), parse_cards("2c3c4c"))


def test_a_short_stack_contests_only_what_it_can_match():
    hand = three_handed("p3 cbr 1000, p1 f", stacks=(1000, 400, 1000))
    assert (hand.to_call, contested_pot(view_of(hand, 1))) == (300, 50 + 100 + 400)


def test_a_short_table_loses_its_earliest_seats():
    assert seat_names(6) == ("Small blind", "Big blind", "UTG", "MP", "CO", "Button")
    assert seat_names(4) == ("Small blind", "Big blind", "CO", "Button")
    assert seat_names(2) == ("Big blind", "Button")

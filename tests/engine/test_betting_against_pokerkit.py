"""Random legal hands with uneven stacks, played side by side with PokerKit.

PokerKit departs from the rule books on a short big blind, on who may raise after a short all-in,
and on odd chips. The comparison steps round those three, and counts how often it has to.
"""

import random
from collections import Counter

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from poker.engine.cards.deck import DECK, cards_text
from poker.engine.rules.actions import BOARD, CALL, FOLD, RAISE, SHOW, Action, is_aggressive
from poker.engine.rules.phh import deal, phh_actions, replay
from poker.engine.rules.view import view_of

BLINDS = (50, 100)
BY_ITSELF = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def random_hand(rng, shortest):
    """A finished hand, and the view before each of its actions."""
    depths = rng.choices([300, 1000, 10_000], k=rng.randint(2, 6))
    hand = deal(rng.sample(DECK, 52), [rng.randint(shortest, most) for most in depths], BLINDS)
    views = []
    while not hand.over:
        views.append(view_of(hand, hand.to_act))
        least, most, roll = hand.min_raise_to, hand.max_raise_to, rng.random()
        if least and roll < 0.3:
            hand.act(RAISE, rng.choice([least, least, most, rng.randint(least, most)]))
        else:
            hand.act(FOLD if hand.to_call and roll > 0.75 else CALL)
    return hand, views


def follows_a_short_all_in(view):
    full = BLINDS[1]
    for action in view.actions:
        if action.street == view.street and is_aggressive(action):
            if action.to - action.current_bet < full:
                return True
            full = action.to - action.current_bet
    return False


def least_raise_by_the_book(view):
    """TDA rules 43 and 47, worked out from the action log alone."""
    street = [action for action in view.actions if action.street == view.street]
    full = max([BLINDS[1]] + [a.to - a.current_bet for a in street if is_aggressive(a)])
    reach = [bet + stack for bet, stack in zip(view.bets, view.stacks, strict=True)]
    deep = [s for s, most in enumerate(reach) if most > view.current_bet and not view.folded[s]]
    has_acted = any(action.seat == view.seat for action in street)
    closed = has_acted and view.current_bet - view.bets[view.seat] < full
    if closed or view.seat not in deep or len(deep) < 2:
        return None
    return min(view.current_bet + full, reach[view.seat])


def stacks_in_pokerkit(hand, views, seen):
    """Its final stacks, or None if it forbids a raise that the rule books allow."""
    state = NoLimitTexasHoldem.create_state(
        BY_ITSELF, True, 0, BLINDS, BLINDS[1], hand.starting_stacks, hand.players
    )
    for hole in hand.holes:
        state.deal_hole(cards_text(hole))
    views = iter(views)
    for entry in hand.log:
        if isinstance(entry, Action):
            compare_legal_moves(state, next(views), seen)
            if not is_aggressive(entry):
                state.fold() if entry.kind == FOLD else state.check_or_call()
            elif state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to(entry.to)
            else:
                return None
        elif entry.kind == SHOW:
            if state.checking_or_calling_amount == 0 and not state.can_complete_bet_or_raise_to():
                state.check_or_call()  # it asks the last player with chips for an idle check
            state.show_or_muck_hole_cards(True, entry.seat)
        elif entry.kind == BOARD:
            state.burn_card("??")
            state.deal_board(cards_text(entry.cards))
    assert not state.status
    return state.stacks


def compare_legal_moves(state, view, seen):
    assert (view.to_act, view.to_call) == (state.actor_index, state.checking_or_calling_amount)
    assert list(view.stacks) == state.stacks
    least = state.min_completion_betting_or_raising_to_amount
    if (least is None) != (view.min_raise_to is None) and follows_a_short_all_in(view):
        seen["reopening differs"] += 1
    else:
        most = state.max_completion_betting_or_raising_to_amount
        assert (view.min_raise_to, view.max_raise_to) == (least, most)
        seen["moves agree"] += 1


def test_agrees_with_pokerkit_outside_its_known_differences():
    rng, seen = random.Random(1), Counter()
    for _ in range(2_000):
        hand, views = random_hand(rng, shortest=BLINDS[1])
        theirs = stacks_in_pokerkit(hand, views, seen)
        if theirs is None:
            continue
        split = sum(len(payout.winners) for payout in hand.payouts if len(payout.winners) > 1)
        assert hand.stacks == pytest.approx(theirs, rel=0, abs=split)
        seen["stacks agree"] += hand.stacks == theirs
        seen["side pots"] += len(hand.payouts) > 1
    assert seen["reopening differs"] < seen["moves agree"] / 50
    assert seen["stacks agree"] > 1_900
    assert seen["side pots"] > 500


def test_chips_are_conserved_and_the_record_replays_whatever_the_stacks():
    rng = random.Random(2)
    for _ in range(5_000):
        hand, views = random_hand(rng, shortest=1)
        chips = sum(hand.starting_stacks)
        for view in views:
            assert sum(view.stacks) + view.pot == chips
            assert view.min_raise_to == least_raise_by_the_book(view)
        assert sum(hand.stacks) == chips
        assert min(hand.stacks) >= 0
        for start, end in zip(hand.starting_stacks, hand.stacks, strict=True):
            assert end <= sum(min(start, rival) for rival in hand.starting_stacks)
        assert replay(phh_actions(hand), hand.starting_stacks, BLINDS).stacks == hand.stacks

import copy
from collections import Counter
from random import Random

import pytest

from agents.actions import CALLS, action_of, move_made
from agents.clone.sharpening import sharpened
from agents.sizing import legal_moves
from poker.engine import cards_text, parse_range
from poker.engine.cards.combos import CELL_COMBOS, COMBO_CARDS
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, CHECK, FOLD, RAISE
from poker.engine.rules.phh import deal
from poker.engine.rules.view import view_of
from poker.stakes import BLINDS, STACKS
from tests.agents.hands import advise, spot, wild_hands, wild_views

TO_THE_FLOP = "f f f 225 f c"
TO_THE_RIVER = f"{TO_THE_FLOP} c c c c"


def folds(view):
    return advise(view).share_of(FOLD)


def test_every_move_on_offer_is_legal_and_of_its_own_action(agent):
    options = 0
    for hand in wild_hands(5, 150):
        view = view_of(hand, hand.to_act)
        advice, moves = agent.advise(view), legal_moves(view, agent.weights.sizes)
        assert sum(option.share for option in advice.options) == pytest.approx(1)
        assert {option.move for option in advice.options} <= set(moves.values())
        for action, move in moves.items():
            assert move_made(copy.deepcopy(hand).act(*move)) == move
            assert action_of(view, move) == action
            options += 1
    assert options > 3000


def test_hidden_cards_and_the_undealt_deck_never_change_a_decision(agent):
    random = Random(6)
    for hand in wild_hands(6, 60):
        seat, view = hand.to_act, view_of(hand, hand.to_act)
        deck = [card for card in random.sample(DECK, 52) if card not in view.hole + view.board]
        deck[2 * seat : 2 * seat] = view.hole
        deck[2 * hand.players : 2 * hand.players] = view.board
        other = deal(deck, hand.starting_stacks, hand.blinds)
        for action in hand.actions:
            other.act(action.kind, action.to)
        assert other.holes != hand.holes
        assert agent.advise(view_of(other, seat)) == agent.advise(view)
        picks = [agent.advise(each).pick(Random(1)) for each in (view, view_of(other, seat))]
        assert picks[0] == picks[1]


def test_it_never_folds_when_checking_is_free():
    free = [view for view in wild_views(7, 100) if not view.to_call]
    assert len(free) > 50
    assert not any(map(folds, free))


def test_it_never_folds_aces_before_the_flop():
    views = [view for view in wild_views(8, 150) if not view.board and view.to_call]
    views.append(spot("AsAh", "10000 c c c c"))
    assert len(views) > 300
    assert not any(folds(view._replace(hole=(51, 49))) for view in views)


@pytest.mark.parametrize(
    ("hole", "board"),
    [
        ("AhKh", "Qh7h2h9c3d"),
        ("2c3d", "AsKsQsJsTs"),
        ("Tc2d", "AsKdQhJc4s"),
        ("7c7s", "7h7d2cKs9d"),
    ],
)
@pytest.mark.parametrize("bet", [100, 500, 9775])
def test_it_never_folds_the_nuts_on_the_river(hole, board, bet):
    assert folds(spot(hole, f"{TO_THE_RIVER} {bet}", board)) == 0


@pytest.mark.parametrize(
    "moves",
    ["10000", "10000 f f f f", "10000 c", "f f f 225 f 10000", "225 800 f f f f 2000 10000"],
)
def test_only_good_hands_call_off_a_stack_before_the_flop(moves):
    good = set(parse_range("12%").combos)
    junk = [COMBO_CARDS[combos[0]] for combos in CELL_COMBOS if combos[0] not in good]
    assert [cards_text(hole) for hole in junk if folds(spot(cards_text(hole), moves)) < 1] == []


@pytest.mark.parametrize("hole", ["QsQh", "KsKh"])
def test_a_shove_with_any_two_cards_gets_called(hole):
    assert folds(spot(hole, "10000 f f f f")) == 0


@pytest.mark.parametrize("hole", ["5s4s", "Js8s", "3s3d", "Ad6d"])
@pytest.mark.parametrize(
    ("moves", "board"),
    [
        (f"{TO_THE_FLOP} 9775", "KdQh7h"),
        (f"{TO_THE_FLOP} c 250 9775", "KdQh7h"),
        (f"{TO_THE_FLOP} 500 c 1500 c 7775", "KdQh7h9c2h"),
    ],
)
def test_junk_does_not_call_off_a_stack_after_the_flop(hole, moves, board):
    assert folds(spot(hole, moves, board)) == 1


def test_it_does_not_fold_a_pair_to_a_tiny_bet():
    assert folds(spot("7s6s", "f f f 225 f 1000 c 100", "KdQh7h")) == 0


@pytest.mark.parametrize("bet", [500, 1250])
def test_a_bluff_after_its_three_checks_makes_under_half_the_pot(bet):
    random, folded, reached = Random(10), 0, 0
    for _ in range(600):
        hand = deal(random.sample(DECK, 52), STACKS, BLINDS)
        for move in [(FOLD,)] * 3 + [(RAISE, 225), (FOLD,)]:
            hand.act(*move)
        likelihood = 1  # that the big blind would have called, and then checked at every turn
        for _ in range(6):
            if hand.to_act == 1:
                advice = advise(view_of(hand, 1))
                likelihood *= advice.share_of(CALL) + advice.share_of(CHECK)
            if not likelihood:
                break
            hand.act(CALL)
        else:
            hand.act(RAISE, bet)
            folded += likelihood * folds(view_of(hand, 1))
            reached += likelihood
    assert reached > 50
    assert (folded * 500 - (reached - folded) * bet) / reached < 250


def test_picks_follow_the_mix():
    advice = max(map(advise, wild_views(9, 30)), key=lambda each: -each.favourite.share)
    random = Random(9)
    picks = Counter(advice.pick(random) for _ in range(4000))
    for option in advice.options:
        assert picks[option.move] / 4000 == pytest.approx(option.share, abs=0.03)


def test_sharpening_drops_the_negligible_and_counts_the_sizes_together():
    odds = sharpened([0.04, 0.48, 0.12, 0.12, 0.12, 0.12, 0], spot("AsKs", "225"))
    assert odds == pytest.approx([0, 0.5, 0.125, 0.125, 0.125, 0.125, 0])


@pytest.mark.parametrize(
    ("moves", "board", "calls"),
    [("225", "", 0.25), ("10000", "", 0), (f"{TO_THE_FLOP} 250", "KdQh7h", 0)],
)
def test_sharpening_drops_a_doubtful_call_only_where_it_is_costly(moves, board, calls):
    odds = sharpened([0.75, 0.25, 0, 0, 0, 0, 0], spot("As5s", moves, board))
    assert odds[CALLS] == calls


def test_sharpening_keeps_an_occasional_bet_when_checking_is_free():
    odds = sharpened([0, 0.8, 0.03, 0.17, 0, 0, 0], spot("As5s", TO_THE_FLOP, "KdQh7h"))
    assert odds == pytest.approx([0, 0.8, 0, 0.2, 0, 0, 0])


def test_it_opens_good_hands_and_folds_bad_ones():
    assert advise(spot("AsKs")).favourite.move.to == 225
    assert advise(spot("7s2d")).favourite.move.kind == FOLD


def test_a_seat_that_is_not_to_act_gets_no_advice():
    with pytest.raises(ValueError, match="whose turn"):
        advise(spot("AsKs")._replace(seat=0))

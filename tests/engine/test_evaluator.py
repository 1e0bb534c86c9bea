from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random

import pytest

from poker import engine
from poker.engine.cards.combos import combo_of
from poker.engine.cards.evaluator import category_of
from poker.engine.cards.scores import board_of
from tests.cases import each_case
from tests.engine.twins import score_by_subsets

FIVE_CARD_TOTALS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]


@each_case("showdown")
def test_showdowns_that_other_tools_get_wrong(case):
    hands = [engine.best_hand(engine.parse_cards(hole + case["board"])) for hole in case["hands"]]
    best = max(hand.score for hand in hands)
    assert [seat for seat, hand in enumerate(hands) if hand.score == best] == case["winners"]
    assert [hand.category for hand in hands] == case["categories"]


def test_matchups_agree_with_a_scorer_of_21_subsets():
    random = Random(1)
    for _ in range(20_000 if engine.COMPILED else 2_000):
        cards = random.sample(range(52), 9)
        first, second = cards[:7], cards[2:]
        ours = engine.evaluate(first), engine.evaluate(second)
        twin = score_by_subsets(first), score_by_subsets(second)
        assert (ours[0] > ours[1], ours[0] < ours[1]) == (twin[0] > twin[1], twin[0] < twin[1])
        assert category_of(ours[0]) == twin[0][0]


def test_all_five_card_hands_give_the_known_totals():
    if engine.COMPILED:
        scores = Counter(map(engine.evaluate, combinations(range(52), 5)))
    else:
        scores = one_hand_of_each_kind()
    totals = Counter()
    for score, hands in scores.items():
        totals[category_of(score)] += hands
    assert [totals[category] for category in range(9)] == FIVE_CARD_TOTALS
    assert len(scores) == 7462


def one_hand_of_each_kind():
    """The same census from 7,462 hands, since the source would take a minute over them all."""
    scores = Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        ways = prod(comb(4, copies) for copies in Counter(ranks).values())
        flushes = 4 * (len(set(ranks)) == 5)
        if ways:
            mixed = [rank * 4 + place % 4 for place, rank in enumerate(ranks)]
            scores[engine.evaluate(mixed)] += ways - flushes
        if flushes:
            scores[engine.evaluate([rank * 4 for rank in ranks])] += flushes
    return scores


@pytest.mark.parametrize("size", [5, 6, 7])
def test_order_and_suit_names_change_no_score_and_the_memos_agree(size):
    random = Random(size)
    two_suits = [card for card in range(52) if card % 4 < 2]
    for deck in [range(52), two_suits, range(28, 52)] * 700:
        cards = random.sample(deck, size)
        suits = random.sample(range(4), 4)
        renamed = [card - card % 4 + suits[card % 4] for card in random.sample(cards, size)]
        score = engine.evaluate(cards)
        assert engine.evaluate(renamed) == score
        assert board_of(cards[2:]).score(combo_of(*cards[:2])) == score


@pytest.mark.parametrize(
    ("cards", "name", "five"),
    [
        ("Kh7s Kd7hAs2c3d", "two pair, kings and sevens, ace kicker", "KhKd7s7hAs"),
        ("Ah5s 2c3d4h9sKd", "straight, five high", "5s4h3d2cAh"),
        ("9h4d 9c9d4h4sKc", "full house, nines full of fours", "9h9c9d4d4h"),
        ("6h6d 6c9dKh", "three of a kind, sixes, king kicker", "6h6d6cKh9d"),
        ("AsAh KhQhJhTh", "royal flush", "AhKhQhJhTh"),
        ("4c2c KcJc9c7c5c", "flush, king high", "KcJc9c7c5c"),
    ],
)
def test_a_hand_is_named_with_the_five_cards_that_play(cards, name, five):
    hand = engine.best_hand(engine.parse_cards(cards))
    assert (hand.name, engine.cards_text(hand.five)) == (name, five)


@pytest.mark.parametrize("cards", [[0, 1, 2, 3], range(8), [0, 0, 1, 2, 3], [0, 1, 2, 3, 52]])
def test_what_is_not_a_hand_is_not_scored(cards):
    with pytest.raises(engine.InputError):
        engine.evaluate(cards)

from random import Random

import pytest

from poker import engine
from poker.engine import parse_cards, parse_range
from poker.engine.cards.combos import COMBO_CARDS
from tests.cases import each_case
from tests.engine.twins import outside_score, random_range


def outs(hole, theirs, board):
    return engine.outs(parse_cards(hole), parse_range(theirs), parse_cards(board))


def of_kind(found, kind):
    return {engine.cards_text([out.card]) for out in found.cards if out.kind == kind}


@each_case("outs")
def test_outs_match_outside_enumerations(case):
    found = outs(case["hero"], case["villain"], case["board"])
    assert found.effective == pytest.approx(case["effective"], abs=1e-7)
    shares = {engine.cards_text([card]): share for card, share in found.shares.items()}
    assert shares == pytest.approx(case["shares"], abs=1e-9)


def slow_shares(hole, theirs, board, dead):
    def lead(other, cards):
        return outside_score([*hole, *cards]) - outside_score([*other, *cards])

    seen = {*hole, *board, *dead}
    live = [(COMBO_CARDS[c], w) for c, w in theirs.items() if not seen & set(COMBO_CARDS[c])]
    ahead = [(other, weight) for other, weight in live if lead(other, board) < 0]
    for card in set(range(52)) - seen:
        leads = [(lead(other, [*board, card]), w) for other, w in ahead if card not in other]
        if won := sum(w * ((gap > 0) + (gap == 0) / 2) for gap, w in leads):
            yield card, won / sum(w for _, w in leads)


def test_outs_agree_with_the_definition_on_random_spots():
    random = Random(1)
    for size in (3, 4) * 40:
        cards, theirs = random.sample(range(52), 4 + size), random_range(random, 20)
        hole, dead, board = cards[:2], cards[2:4], cards[4:]
        found = engine.outs(hole, theirs, board, dead)
        assert found.shares == pytest.approx(dict(slow_shares(hole, theirs, board, dead)))


def test_a_flush_card_that_fills_them_up_is_a_trap():
    found = outs("9h8h", "KcKd", "Kh5h2c3s")
    assert len(of_kind(found, "clean")) == 7
    assert of_kind(found, "trap") == {"2h", "3h", "9c", "9d", "9s", "8c", "8d", "8s"}
    assert found.unseen == 44


def test_a_card_that_only_pairs_the_board_is_no_trap():
    assert of_kind(outs("AhKh", "JsJd", "Qh7h2c"), "trap") == set()


def test_a_card_that_only_ties_is_dirty():
    assert "Kc" in of_kind(outs("Ac4d", "AhQs", "Ad9c9h2s"), "dirty")


def test_a_hand_that_is_not_behind_has_no_outs_and_no_shortcut():
    found = outs("JsJd", "AhKh", "Qh7h2c")
    assert (found.effective, found.cards, found.ahead_share) == (0, [], 0)
    assert engine.rule_of_2_and_4(parse_cards("JsJd"), found, parse_cards("Qh7h2c")) is None


def test_the_shortcut_is_set_beside_equity_against_the_hands_ahead():
    found = outs("AhKh", "JsJd, 9s8s:0.25", "Qh7h2c")
    shortcut = engine.rule_of_2_and_4(parse_cards("AhKh"), found, parse_cards("Qh7h2c"))
    assert found.ahead_share == pytest.approx(0.8)
    assert (shortcut.estimate, shortcut.counted) == pytest.approx((0.6, 539 / 990))

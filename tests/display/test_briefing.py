import eval7
import pytest

from poker.display.briefing import briefing_for
from poker.engine import cards_text
from poker.engine.cards.combos import COMBO_CARDS
from tests.display.hands import TO_THE_FLOP, YOURS, view_after

pytestmark = pytest.mark.django_db  # Check a hand keeps a tally of its large counts

FLOP_BET = f"{TO_THE_FLOP}, p5 cbr 300"
THREE_WAY = "p3 f, p4 f, p5 cbr 200, p6 cc, p1 f, p2 cc, d db Qh7h2c, p2 cc, p5 cbr 350"


def test_the_facts_of_a_flush_draw_facing_half_the_pot():
    briefing = briefing_for(view_after(FLOP_BET), YOURS)
    assert (briefing.holding, briefing.kinds) == ("ace high, king kicker", ["flush draw"])
    call = briefing.facts.call
    assert (call.pot, call.to_call, call.break_even) == (900, 300, 0.25)
    assert briefing.facts.equity.exact
    assert 9 < briefing.facts.outs.effective < 15
    assert call.verdict.choice == "call"


def test_a_three_way_flop_is_counted_not_sampled():
    briefing = briefing_for(view_after(THREE_WAY), YOURS)
    assert (len(briefing.rivals), briefing.facts.equity.exact) == (2, True)


def test_river_equity_is_the_weighted_count_over_the_range_shown():
    view = view_after(f"{FLOP_BET}, p6 cc, d db Ks, p5 cc, p6 cc, d db 4d, p5 cbr 900")
    briefing = briefing_for(view, YOURS)

    def score(hole):
        return eval7.evaluate([eval7.Card(cards_text([card])) for card in hole + view.board])

    hands = briefing.rivals[0].range.without(view.hole)
    gaps = [
        (score(view.hole) - score(COMBO_CARDS[combo]), weight) for combo, weight in hands.items()
    ]
    won = sum(weight * ((gap > 0) + (gap == 0) / 2) for gap, weight in gaps)
    assert briefing.facts.equity.equity == pytest.approx(won / hands.weight)
    assert briefing.facts.outs is None


def test_a_bet_beyond_your_stack_is_not_part_of_the_price():
    view = view_after(f"{TO_THE_FLOP}, p5 cbr 5000", stacks=(10_000,) * 5 + (1225,))
    price = briefing_for(view, YOURS).facts.call
    assert (price.pot, price.to_call, price.ends_betting) == (1600, 1000, True)


def test_multiway_prices_in_everyone_whose_range_it_counts():
    briefing = briefing_for(view_after(THREE_WAY), YOURS)
    assert [rival.name for rival in briefing.rivals] == ["Pro 5", "Pro 2"]
    assert (briefing.facts.call.pot, briefing.facts.call.callers) == (1350, 1)


@pytest.mark.parametrize(
    ("actions", "rivals", "left_out"),
    [("p3 f, p4 f, p5 f", ["Big blind"], 1), ("p3 cbr 250, p4 f, p5 cc", ["UTG", "CO"], 2)],
)
def test_before_the_flop_only_those_in_the_pot_are_counted(actions, rivals, left_out):
    briefing = briefing_for(view_after(actions), YOURS)
    assert ([rival.position for rival in briefing.rivals], briefing.left_out) == (rivals, left_out)
    assert not briefing.priced

import eval7
import pytest

from poker.check.forms import CheckForm
from poker.display.facts import facts_for
from poker.display.formats import percent
from poker.display.links import question_in
from poker.display.units import big_blinds
from poker.engine import cards_text
from poker.engine.cards.combos import COMBO_CARDS
from tests.display.hands import TO_THE_FLOP, YOURS, view_after

pytestmark = pytest.mark.django_db  # Check a hand keeps a tally of its large counts

FLOP_BET = f"{TO_THE_FLOP}, p5 cbr 300"
THREE_WAY = "p3 f, p4 f, p5 cbr 200, p6 cc, p1 f, p2 cc, d db Qh7h2c, p2 cc, p5 cbr 350"


def test_the_facts_of_a_flush_draw_facing_half_the_pot():
    facts = facts_for(view_after(FLOP_BET), YOURS)
    assert (facts.holding, facts.kind) == ("ace high, king kicker", "flush draw")
    assert (facts.price.pot, facts.price.to_call, facts.price.break_even) == (900, 300, 0.25)
    assert facts.equity.exact
    assert 9 < facts.outs.effective < 15
    assert facts.verdict.choice == "call"


def test_a_three_way_flop_is_counted_not_sampled():
    facts = facts_for(view_after(THREE_WAY), YOURS)
    assert (len(facts.rivals), facts.equity.exact) == (2, True)


def test_river_equity_is_the_weighted_count_over_the_range_shown():
    view = view_after(f"{FLOP_BET}, p6 cc, d db Ks, p5 cc, p6 cc, d db 4d, p5 cbr 900")
    facts = facts_for(view, YOURS)

    def score(hole):
        return eval7.evaluate([eval7.Card(cards_text([card])) for card in hole + view.board])

    hands = facts.rivals[0].range.without(view.hole)
    gaps = [
        (score(view.hole) - score(COMBO_CARDS[combo]), weight) for combo, weight in hands.items()
    ]
    won = sum(weight * ((gap > 0) + (gap == 0) / 2) for gap, weight in gaps)
    assert facts.equity.equity == pytest.approx(won / hands.weight)
    assert facts.outs is None


def test_a_bet_beyond_your_stack_is_not_part_of_the_price():
    view = view_after(f"{TO_THE_FLOP}, p5 cbr 5000", stacks=(10_000,) * 5 + (1225,))
    price = facts_for(view, YOURS).price
    assert (price.pot, price.to_call, price.all_in) == (1600, 1000, True)


def test_multiway_names_who_is_counted_and_gives_no_verdict():
    facts = facts_for(view_after(THREE_WAY), YOURS)
    assert [rival.name for rival in facts.rivals] == ["Pro 2", "Pro 5"]
    assert facts.outs_against.name == "Pro 5"
    assert (facts.price.pot, facts.price_if_called.pot) == (1000, 1350)
    assert facts.verdict is None


@pytest.mark.parametrize(
    ("actions", "rivals", "left_out"),
    [("p3 f, p4 f, p5 f", ["Big blind"], 1), ("p3 cbr 250, p4 f, p5 cc", ["UTG", "CO"], 2)],
)
def test_before_the_flop_only_those_in_the_pot_are_counted(actions, rivals, left_out):
    facts = facts_for(view_after(actions), YOURS)
    assert ([rival.position for rival in facts.rivals], facts.left_out) == (rivals, left_out)


@pytest.mark.parametrize("onlooker", [YOURS, YOURS._replace(unit=big_blinds(100))])
@pytest.mark.parametrize(
    "actions",
    ["p3 f", "p3 cbr 10000", "p3 f, p4 f, p5 f, p6 f", TO_THE_FLOP, FLOP_BET, THREE_WAY,
     f"{FLOP_BET}, p6 cbr 900, p5 cbr 2500"],
)  # fmt: skip
def test_the_link_asks_check_a_hand_the_same_question(client, onlooker, actions):
    facts = facts_for(view_after(actions), onlooker)
    page = client.get(facts.link)
    assert page.status_code == 200
    assert 'aria-invalid="true"' not in page.text
    if facts.equity.exact:
        assert percent(facts.equity.equity) in page.text
    if price := facts.price_if_called or facts.price:
        assert f"{percent(price.break_even)} needed" in page.text


@pytest.mark.parametrize(("big_blind", "callers", "final_pot"), [(10_000, 1, 1700), (300, 0, 1450)])
def test_a_multiway_link_prices_in_those_whose_ranges_it_counts(big_blind, callers, final_pot):
    stacks = (10_000, big_blind, *(10_000,) * 4)
    facts = facts_for(view_after(THREE_WAY, stacks=stacks), YOURS)
    question = CheckForm(question_in(facts.link)).answer().question
    assert (question.odds.callers, question.odds.final_pot) == (callers, final_pot)
    assert question.villains[0].hands == facts.rivals[1].range  # the first is said to bet

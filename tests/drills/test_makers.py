"""The questions: right, fair, varied and like real poker."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drills.lines import line_of
from drills.makers import DRILLS
from drills.options import number_options
from drills.rounds import DealtRound
from drills.spots import LEVELS, Brief, Spot
from poker import measured
from poker.engine import parse_cards
from poker.engine.cards.combos import CELL, combo_of
from poker.engine.ranges.baseline import BASELINE
from tests.drills import slow

ROUNDS = 54
every_drill = pytest.mark.parametrize("slug", DRILLS)


@cache
def dealt(slug):
    """540 questions as (level, spot, solution), over every level and both sources of ranges."""
    drill = DRILLS[slug]
    rounds = [DealtRound(drill, LEVELS[i % 3], i % 2 == 1, f"{i:012x}") for i in range(ROUNDS)]
    spots = [(round.level, round.ticket(n).spot) for round in rounds for n in range(1, 11)]
    return [(level, spot, drill.solve(spot)) for level, spot in spots]


def margin_of_estimate(spot, solution, exact):
    """How far an estimate can be from `exact` before another option is nearer."""
    right = int(solution.right)
    assert abs(right - exact) <= 0.5 + 1e-9
    return min(abs((int(o) + right) / 2 - exact) for o in spot.options if o != solution.right)


def test_who_wins_agrees_with_eval7():
    for _, spot, solution in dealt("who-wins"):
        share = slow.share(spot.hero, spot.villain, spot.board)
        assert solution.right == {1: "You", 0.5: "Split", 0: "They"}[share]


def test_outs_are_exactly_the_cards_that_put_you_ahead():
    for _, spot, solution in dealt("outs"):
        assert slow.share(spot.hero, spot.villain, spot.board) == 0
        assert set(solution.working.outs.shares) == slow.winning_cards(spot)
        assert int(solution.right) == len(slow.winning_cards(spot))


def test_equity_and_the_reasons_for_the_gap_agree_with_every_runout():
    for _, spot, solution in dealt("equity"):
        working, outs, shares = (
            solution.working,
            slow.winning_cards(spot),
            slow.shares_by_runout(spot),
        )
        hits = [share for runout, share in shares.items() if outs & set(runout)]
        assert working.equity.equity == pytest.approx(fmean(shares.values()))
        assert working.hit == pytest.approx(len(hits) / len(shares))
        assert working.redraws == pytest.approx((sum(hits) - len(hits)) / len(shares), abs=1e-9)
        parts = working.shortcut.estimate + working.rounding + working.redraws
        assert parts + working.runner_runner == pytest.approx(fmean(shares.values()))
        assert margin_of_estimate(spot, solution, 100 * fmean(shares.values())) >= 3 - 1e-9


def test_pot_odds_verdicts_are_right_by_three_points_or_more():
    for _, spot, solution in dealt("pot-odds"):
        side, equity = {"Call": 1, "Fold": -1}[solution.right], slow.equity(spot)
        figures = [equity] if spot.all_in else [equity, slow.next_card_share(spot)]
        assert all(side * (figure - slow.break_even(spot)) >= 0.03 - 1e-9 for figure in figures)
        value = equity * (spot.pot + spot.bet) - (1 - equity) * spot.bet
        assert solution.working.call.value == pytest.approx(value)


def test_chips_behind_do_not_give_the_answer_away():
    rights = [each.right for _, spot, each in dealt("pot-odds") if not spot.all_in]
    assert len(rights) > 100
    assert 0.4 <= rights.count("Call") / len(rights) <= 0.6


def test_position_follows_the_chart_and_leaves_disputed_hands_unscored():
    for _, spot, solution in dealt("position"):
        opens = slow.chart_opens(spot)
        raised, limped, folded = measured.measured_rates().first_in(
            spot.seat, CELL[combo_of(*spot.hero)]
        )
        agreed, against = (raised, limped + folded) if opens else (folded, raised + limped)
        assert solution.right == ("Open" if opens else "Fold")
        assert solution.scored == (agreed + against < 10 or against <= agreed)
    assert 0 < sum(not solution.scored for _, _, solution in dealt("position")) < 54


def test_effective_outs_agree_with_a_count_of_every_hand_and_card():
    for _, spot, solution in dealt("range-outs"):
        effective = slow.effective_outs(spot)
        assert solution.working.outs.effective == pytest.approx(effective)
        assert sum(solution.working.worth.values()) == pytest.approx(effective)
        assert margin_of_estimate(spot, solution, effective) / 46 >= 0.03 - 1e-9


def test_calls_against_a_range_are_clear_by_every_figure():
    for _, spot, solution in dealt("range-call"):
        side = {"Call": 1, "Fold": -1}[solution.right]
        figures = slow.figures_against_range(spot)
        assert solution.working.equity == pytest.approx(figures[0], abs=1e-6)
        assert all(side * (figure - slow.break_even(spot)) >= 0.03 - 1e-6 for figure in figures)


@pytest.mark.parametrize("slug", ["range-outs", "range-call"])
def test_a_range_is_never_a_shove_and_starts_from_the_preferred_source(slug):
    beyond_the_chart = Counter()
    for _, spot, _ in dealt(slug):
        line = line_of(spot)
        assert not any(action.all_in for street in line.streets for action in street.actions)
        assert spot.bet < line.stack
        assert spot.bet <= spot.pot + 25
        chart = dict(BASELINE[line.their_seat].items())
        beyond_the_chart[spot.measured] += any(c not in chart for c, _ in line.their_range.items())
    assert beyond_the_chart[False] == 0
    assert beyond_the_chart[True] > 200


@every_drill
def test_no_fixed_strategy_beats_chance_by_ten_points(slug):
    # Options are in a fixed or ascending order, so each strategy is a place among them.
    scored = [(spot.options, each.right) for _, spot, each in dealt(slug) if each.scored]
    places = Counter(options.index(right) for options, right in scored)
    assert max(places.values()) / len(scored) <= 1 / len(scored[0][0]) + 0.10


@pytest.mark.parametrize("slug", ["outs", "equity", "range-outs"])
def test_no_favourite_number_beats_chance_by_ten_points(slug):
    questions = [([*map(int, spot.options)], int(each.right)) for _, spot, each in dealt(slug)]
    for favourite in (quarters / 4 for quarters in range(1, 200, 2)):
        hits = [
            min(options, key=lambda n: abs(n - favourite)) == right for options, right in questions
        ]
        assert fmean(hits) <= 1 / len(questions[0][0]) + 0.10, favourite


@every_drill
def test_questions_are_varied_and_survive_being_stored(slug):
    spots = [spot for _, spot, _ in dealt(slug)]
    assert len(set(spots)) > 0.85 * len(spots)
    assert {spot.kind for spot in spots[:10]} == set(DRILLS[slug].kinds)
    for spot in spots:
        cards = spot.hero + spot.board + spot.villain
        assert len(set(cards)) == len(cards)
        assert Spot.from_json(spot.to_json()) == spot


def test_higher_levels_are_closer_decisions():
    def mean_lead(level):
        workings = [each.working for at, _, each in dealt("pot-odds") if at == level]
        return fmean(abs(each.equity.equity - each.call.break_even) for each in workings)

    assert mean_lead(1) > mean_lead(2) > mean_lead(3)


@every_drill
def test_every_kind_can_be_dealt_at_every_level_with_more_than_one_answer(slug):
    drill = DRILLS[slug]
    for kind, level in product(drill.kinds, LEVELS):
        spots = [drill.deal(Random(seed), Brief(kind, level)) for seed in range(12)]
        assert len({drill.solve(spot).right for spot in spots}) > 1, (kind, level)


def test_wrong_counts_of_outs_are_often_ones_that_people_make():
    offered = [
        set(spot.options) - {each.right} & set(each.mistakes) for _, spot, each in dealt("outs")
    ]
    assert fmean(map(bool, offered)) > 0.5


def test_a_counterfeited_pair_is_named():
    hands = map(parse_cards, ("4c4d", "KhKd9s2c9h", "AsJc"))
    solution = DRILLS["who-wins"].solve(Spot("who-wins", "counterfeit", (), *hands))
    assert solution.right == "They"
    assert solution.working.yours.counterfeited
    assert not solution.working.theirs.counterfeited


@given(
    st.floats(2, 70), st.lists(st.integers(0, 99)), st.sampled_from([0.5, 1.38, 4.5]), st.integers()
)
def test_options_are_distinct_ascending_and_hold_the_answer(exact, mistakes, margin, seed):
    options = number_options(Random(seed), exact, map(str, mistakes), margin, range(2, 71), 4)
    numbers = [int(option) for option in options]
    assert numbers == sorted(set(numbers))
    assert len(numbers) == 4
    assert round(exact) in numbers

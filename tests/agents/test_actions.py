import copy
from collections import Counter

import pytest

from agents.actions import (
    ALL_IN,
    LARGE,
    MEDIUM,
    SIZED,
    action_of,
    legal_actions,
    move_made,
    raise_spans,
)
from agents.clone.decisions import pros_decisions
from agents.loading import load
from agents.sizing import legal_moves
from poker.engine.rules.actions import RAISE
from poker.engine.rules.view import view_of
from poker.histories.recorded.hands import HELD_OUT
from tests.agents.hands import CLONE, spot, wild_hands


def test_the_held_out_decisions_fall_into_the_published_classes(recorded_hands):
    made = Counter(
        action_of(view, move_made(action))
        for view, action in pros_decisions(recorded_hands[:HELD_OUT])
    )
    assert [made[action] for action in range(7)] == [4018, 2035, 166, 885, 384, 103, 36]


def test_no_recorded_move_is_masked(recorded_hands):
    decisions = pros_decisions(recorded_hands[HELD_OUT : HELD_OUT + 2000])
    assert all(
        legal_actions(view)[action_of(view, move_made(action))] for view, action in decisions
    )


def test_both_ends_of_each_size_are_legal_and_of_that_size():
    ends = 0
    for hand in wild_hands(1, 60):
        for action, span in raise_spans(view_of(hand, hand.to_act)).items():
            for to in span:
                made = move_made(copy.deepcopy(hand).act(RAISE, to))
                assert action_of(view_of(hand, hand.to_act), made) == action
                ends += 1
    assert ends > 1000


def test_a_minimum_open_is_exactly_four_tenths_so_no_raise_is_small():
    assert raise_spans(spot("AsKs")) == {
        MEDIUM: (200, 274),
        LARGE: (275, 449),
        SIZED[-1]: (450, 9999),
        ALL_IN: (10_000, 10_000),
    }


def test_a_raise_that_covers_every_rival_is_offered_only_as_all_in():
    view = spot("AsKs", stacks=(150, 10_000))
    assert list(raise_spans(view)) == [ALL_IN]


@pytest.mark.parametrize(
    ("view", "action", "to"),
    [
        (spot("AsKs"), MEDIUM, 225),
        (spot("AsKs", "f f f 225 f c c", "Kd7h2c"), MEDIUM, 250),
        (spot("AsKs", "f f f 225 f c c", "Kd7h2c"), LARGE, 375),
    ],
)
def test_sizes_are_the_professionals_usual_ones(view, action, to):
    assert legal_moves(view, load(CLONE).weights.sizes)[action].to == to

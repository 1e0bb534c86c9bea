import numpy as np
import pytest

from agents.actions import ALL_IN, CALLS, FOLDS, legal_actions
from agents.clone.training.counted import blended, counted_label
from tests.agents.hands import appraised, spot, wild_views


def label(view):
    legal = np.array([legal_actions(view)])
    taught = (legal / legal.sum()).astype(np.float32)
    return blended(taught, legal, np.array([counted_label(appraised(view))], np.float32))[
        0
    ], taught[0]


@pytest.mark.parametrize(
    ("view", "action"),
    [
        (spot("7s2d", "10000"), FOLDS),
        (spot("KsKd", "10000 f f f f"), CALLS),
        (spot("7s7d", "f f f 225 f c 2000", "Kd7h2c"), ALL_IN),
    ],
)
def test_the_engine_labels_an_outsized_bet(view, action):
    found, _ = label(view)
    assert found[action] > 0.95
    assert found.sum() == pytest.approx(1)


def test_the_teacher_alone_labels_a_weak_hand_that_faces_an_ordinary_bet():
    found, taught = label(spot("5s4s", "f f f 225 f c 250", "Kd9h7c"))
    assert found == pytest.approx(taught, abs=1e-3)


def test_every_label_is_a_mix_of_legal_actions():
    views = wild_views(13, 80)
    assert sum(counted_label(appraised(view)).weight > 0.5 for view in views) > 10
    for view in views:
        found, _ = label(view)
        assert found.min() >= 0
        assert found[legal_actions(view)].sum() == pytest.approx(1)

import json
from math import log

import numpy as np
import pytest
from django.core.management import call_command

from agents import index
from agents.clone.scoring import score_rows
from tests.agents.hands import CLONE


def test_scores_match_a_case_worked_by_hand():
    chances = np.array([[0.95, 0.05], [0.95, 0.05], [0.25, 0.75], [0.75, 0.25]], np.float32)
    found = score_rows(chances, np.array([0, 0, 1, 1]))
    assert (found["decisions"], found["accuracy"], found["commonest_accuracy"]) == (4, 0.75, 0.5)
    assert found["log_loss"] == pytest.approx(-log(0.95 * 0.95 * 0.75 * 0.25) / 4, abs=1e-4)
    assert [(band["decisions"], band["accuracy"]) for band in found["calibration"]] == [
        (2, 0.5),
        (2, 1),
    ]
    assert found["calibration_error"] == pytest.approx((0.25 + 0.05) / 2)


def test_the_published_score_is_what_the_shipped_weights_get(recorded_hands, capsys):
    """This also fails if the features drift from the ones that the weights were trained on."""
    call_command("score_agent", "--json")
    found, published = (
        json.loads(capsys.readouterr().out),
        index.entry(CLONE)["figures"]["held_out"],
    )
    assert found["decisions"] == sum(row["decisions"] for row in found["streets"].values()) == 7627
    assert found["accuracy"] == pytest.approx(published["accuracy"], abs=5e-4)
    assert found["played_accuracy"] == pytest.approx(published["played_accuracy"], abs=5e-4)
    assert found["log_loss"] == pytest.approx(published["log_loss"], abs=2e-4)
    assert found["commonest_accuracy"] == published["commonest_accuracy"] == 0.6714

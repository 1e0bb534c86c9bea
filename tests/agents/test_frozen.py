"""The yardstick must not move. The file holds what Matiz 1.0.0 decided: never write it again."""

import json
from pathlib import Path

import pytest

from agents.arena.frozen.equities import equity_against_field
from agents.arena.rule_bots import LOOSE, TIGHT
from poker.engine.rules.phh import deal
from poker.engine.rules.view import view_of
from poker.stakes import BLINDS


def test_the_rule_bots_decide_and_the_learner_reads_as_in_the_first_release():
    decisions = 0
    for line in Path(__file__).with_name("frozen_decisions.jsonl").read_text().splitlines():
        record = json.loads(line)
        hand = deal(record["deck"], record["stacks"], BLINDS)
        for made, tight, loose, equity in record["steps"]:
            view = view_of(hand, hand.to_act)
            for bot, expected in ((TIGHT, tight), (LOOSE, loose)):
                assert [[*move, round(share, 6)] for move, share in bot(view)] == expected
            assert equity_against_field(view) == pytest.approx(equity, abs=1e-6)
            hand.act(*made)
            decisions += 1
    assert decisions == 2064

import hashlib
import tracemalloc
from bisect import bisect
from collections import Counter

import pytest

from poker.engine.rules.actions import FOLD, is_aggressive, pot_fraction
from poker.engine.rules.phh import phh_actions
from poker.engine.rules.view import view_of
from poker.histories.recorded.hands import RESEARCH_AI, RecordedHands, player_name
from poker.web.hands_store import hands_path


def digest(actions):
    return hashlib.sha256(",".join(actions).encode()).hexdigest()


@pytest.fixture(scope="module")
def finished(recorded_hands):
    return [hand.replay() for hand in recorded_hands]


def test_every_hand_keeps_its_published_actions_in_digest_order(finished, published_records):
    published = sorted((record["actions"] for record in published_records), key=digest)
    assert [phh_actions(hand) for hand in finished] == published
    assert len(published) == 10_000
    assert digest(published[0]).startswith("000178976744")


def test_every_hand_ends_on_its_recorded_stacks_but_for_eight_half_chips(
    finished, published_records
):
    records = sorted(published_records, key=lambda record: digest(record["actions"]))
    gaps = Counter(
        max(abs(a - b) for a, b in zip(hand.stacks, record["finishing_stacks"], strict=True))
        for hand, record in zip(finished, records, strict=True)
    )
    assert gaps == {0: 9_992, 0.5: 8}


def test_the_totals_are_the_published_ones(recorded_hands, finished):
    deciders = [
        recorded.players[action.seat]
        for recorded, hand in zip(recorded_hands, finished, strict=True)
        for action in hand.actions
    ]
    assert (len(deciders), len(deciders) - deciders.count(RESEARCH_AI)) == (91_356, 76_187)
    assert sum(bool(hand.board) for hand in finished) == 5_338
    assert sum(any(hand.shown) for hand in finished) == 1_673


def test_the_held_out_decisions_fall_into_the_known_classes(recorded_hands):
    def action_class(action):
        if not is_aggressive(action):
            return 0 if action.kind == FOLD else 1
        return 6 if action.all_in else 2 + bisect([0.4, 0.7, 1.4], pot_fraction(action))

    classes = Counter(
        action_class(action)
        for hand in recorded_hands
        if hand.held_out
        for view, action in hand.decisions()
        if hand.players[view.seat] != RESEARCH_AI
    )
    assert [classes[number] for number in range(7)] == [4018, 2035, 166, 885, 384, 103, 36]


def test_a_pros_number_says_nothing_about_how_much_they_played(recorded_hands):
    played = Counter(player for hand in recorded_hands for player in hand.players)
    assert played.pop(RESEARCH_AI) == 10_000
    assert sorted(played) == list(range(1, 14))
    by_volume = sorted(played, key=played.get)
    squares = sum((rank - pro) ** 2 for rank, pro in enumerate(by_volume, start=1))
    assert abs(1 - 6 * squares / (13 * (13**2 - 1))) < 0.3  # Spearman's correlation
    assert [player_name(0), player_name(13)] == ["Research AI", "Pro 13"]


def test_a_hand_stops_just_before_any_decision(recorded_hands):
    for hand in recorded_hands[:200]:
        for number, (view, action) in enumerate(hand.decisions()):
            stopped = hand.replay(number)
            assert view_of(stopped, action.seat) == view
            assert stopped.act(action.kind, action.to) == action


def test_the_loaded_hands_take_under_three_megabytes(recorded_hands):
    content = hands_path().read_bytes()
    tracemalloc.start()
    hands = RecordedHands(content)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert hands[-1].number == 9_999
    assert peak < 3_000_000

import random

import numpy as np
import pytest
from librt.vecs import vec

from poker.engine import Range, evaluate, parse_cards, parse_range
from poker.engine.cards.combos import COMBO_CARDS, combo_of
from poker.engine.cards.holdings import BLOCKED, KINDS, Holdings
from poker.engine.ranges.range import ANY_TWO
from poker.engine.ranges.reweighing import FEATURES, KNOTS, Reading
from poker.engine.ranges.standings import TRAITS, Standings

RNG = random.Random(5)
BOARDS = [tuple(RNG.sample(range(52), size)) for size in (3, 4, 5) for _ in range(3)]
BOARDS += [parse_cards(text) for text in ("Ah7h2h", "Ah7h2c9c", "Ah7h2h9h", "Ah7h2h9h3h")]
WIDE, TIGHT = parse_range("45%, 72o:0.3"), parse_range("12%")


def traits_of(standings, combo):
    at = standings.profile[combo]
    return [TRAITS[t] for t in standings.traits[slice(*standings.first_trait[at : at + 2])]]


def share_beaten(combo, hands, board):
    own, live = evaluate(COMBO_CARDS[combo] + board), hands.without(board)
    scores = [(evaluate(COMBO_CARDS[other] + board), weight) for other, weight in live.items()]
    return sum(w * (np.sign(own - score) + 1) / 2 for score, w in scores) / live.weight


@pytest.mark.parametrize("board", BOARDS)
def test_combos_that_share_a_profile_really_are_alike(board):
    standings, holdings = Standings(board), Holdings(board)
    live = list(ANY_TWO.without(board).combos)
    scores = {combo: evaluate(COMBO_CARDS[combo] + board) for combo in live}
    order = sorted(set(scores.values()))
    assert list(standings.profile).count(BLOCKED) == 1326 - len(live)
    for combo in live:
        traits = traits_of(standings, combo)
        assert order[standings.place[standings.profile[combo]]] == scores[combo]
        assert traits[0] == KINDS[holdings.kind(combo)]
        assert ("any flush draw" in traits) == holdings.has_flush_draw(combo)


@pytest.mark.parametrize(
    ("hole", "board", "expected"),
    [
        (
            "AcKc",
            "Qh7h2c",
            "backdoor flush draw, backdoor straight draw, one overcard, two overcards",
        ),
        ("9s8d", "Qh7h2c", "backdoor straight draw, three backdoor straight draws"),
        ("9s8d", "Qh7h2c6s", "two ranks make a straight"),
        ("3h3d", "Qh7h2h9s", "any flush draw, pocket pair, card of a possible flush"),
        ("Ah3d", "Qh7h2h9sJs", "one overcard, card of a possible flush"),
    ],
)
def test_a_hands_traits_beside_its_kind(hole, board, expected):
    traits = traits_of(Standings(parse_cards(board)), combo_of(*parse_cards(hole)))
    assert ", ".join(traits[1:]) == expected


@pytest.mark.parametrize("board", BOARDS[::3])
def test_the_three_strengths_are_the_shares_that_a_hand_beats(board):
    knots = np.array(list(KNOTS.values()))
    for hands, rival in [(WIDE, WIDE), (TIGHT, ANY_TWO)]:
        reading = Reading(hands, board, [rival], hands)
        for combo in list(hands.without(board).combos)[::40]:
            amounts = np.reshape(reading.features(combo)[: knots.size], knots.shape)
            expected = [share_beaten(combo, each, board) for each in (ANY_TWO, hands, rival)]
            assert (amounts * knots).sum(axis=1) == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("board", BOARDS[::2])
def test_a_move_multiplies_each_weight_by_the_softmax_of_its_scores(board):
    scores = np.random.default_rng(1).normal(0, 0.5, (3, len(FEATURES)))
    reading, expected = Reading(WIDE, board, [TIGHT], ANY_TWO), {}
    for combo, weight in WIDE.without(board).items():
        odds = np.exp([0, *scores @ reading.features(combo)])
        expected[combo] = weight * (odds[0] + odds[2]) / odds.sum()
    heaviest = max(expected.values())
    found = reading.after(vec[float](scores.ravel().tolist()), [0, 2])
    scaled = {combo: weight / heaviest for combo, weight in expected.items()}
    assert dict(found.items()) == pytest.approx(scaled, abs=0.001)


def test_bluffs_are_scaled_to_a_share_and_keep_their_proportions():
    board, hands = parse_cards("Qh7h2c9s3d"), parse_range("QcQd, 6s5s:0.5, 8s6s:0.25")
    reading = Reading(hands, board, [WIDE], WIDE)
    assert reading.bluff_share(hands) == pytest.approx(3 / 7)
    assert reading.with_bluff_share(hands, 3 / 13) == parse_range("QcQd, 6s5s:0.2, 8s6s:0.1")
    assert reading.bluff_share(Range.of_hand(parse_cards("AcQd"))) == 0

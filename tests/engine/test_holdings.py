from random import Random

import pytest

from poker import engine
from poker.engine.cards.combos import combo_of
from poker.engine.cards.holdings import BLOCKED, GROUPS, KINDS, Holdings


@pytest.mark.parametrize(
    ("hole", "board", "kind", "group"),
    [
        ("7c7d", "Qh7h2c", "set or trips", "value"),
        ("Ac7d", "Qh7h7s", "set or trips", "value"),
        ("Qc7d", "Qh7h2c", "two pair", "value"),
        ("KcKd", "Qh7h7s", "overpair", "value"),
        ("AcQd", "Qh7h7s", "top pair, good kicker", "top pair"),
        ("Qc3c", "Qh7c2c", "top pair, weak kicker", "top pair"),
        ("AhKh", "Qh7h2c", "flush draw", "draws"),
        ("7c6c", "Qc7h2c", "flush draw", "draws"),
        ("AhKd", "Qh7h2h", "flush draw", "draws"),
        ("9c8d", "Th7h2c", "open-ended straight draw", "draws"),
        ("9c7d", "Jh8s5c", "open-ended straight draw", "draws"),
        ("AcKd", "QhJs2c", "gutshot", "draws"),
        ("Ac2d", "3h4sKc", "gutshot", "draws"),
        ("JcJd", "Qh7h2c", "middle pair", "weak pairs"),
        ("7c6d", "KhKs7d6h2c", "middle pair", "weak pairs"),
        ("3c3d", "Qh7h2c", "low pair", "weak pairs"),
        ("AcKd", "Qh7h7s", "ace high or overcards", "air"),
        ("AhKh", "Qh7h2c3s8d", "ace high or overcards", "air"),
        ("4c4d", "JcJd7h7sKd", "nothing", "air"),
        ("9c2d", "KhKsKd", "nothing", "air"),
        ("3c2d", "5c6d7h8s9c", "nothing", "air"),
        ("Tc2d", "5c6d7h8s9c", "straight or better", "value"),
        ("Kc2d", "5c6d7h8s", "nothing", "air"),
        ("Kc2d", "Ah9h6h4h", "nothing", "air"),
        ("Kc2d", "5c5d5h5s", "nothing", "air"),
    ],
)
def test_holdings_are_sorted_as_a_player_would(hole, board, kind, group):
    holdings, combo = Holdings(engine.parse_cards(board)), combo_of(*engine.parse_cards(hole))
    assert (KINDS[holdings.kind(combo)], GROUPS[holdings.group(combo)]) == (kind, group)


def test_a_kind_does_not_depend_on_what_was_asked_before():
    random = Random(1)
    for size in (3, 4, 5) * 4:
        board = random.sample(range(52), size)
        kinds = Holdings(board).kinds()
        assert 1326 - kinds.count(BLOCKED) == (52 - size) * (51 - size) // 2
        for combo in random.sample(range(1326), 100):
            assert Holdings(board).kind(combo) == kinds[combo]

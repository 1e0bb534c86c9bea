"""Long sessions through the Table's own code, with PokerKit as the judge of the export."""

import io
import warnings
from collections import Counter
from random import Random

import pytest
from pokerkit import HandHistory

from poker import stakes
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move
from poker.models import Player
from table import dealer, seating
from table.phh import phhs_text
from table.preferences import Preferences

MOST_MOVES = 200


def random_move(hand, random):
    roll = random.random()
    if hand.min_raise_to and roll < 0.15:
        most = min(hand.max_raise_to, 3 * hand.min_raise_to)
        return Move(RAISE, random.randint(hand.min_raise_to, most))
    return Move(FOLD if hand.to_call and roll > 0.6 else CALL)


def play_session(hands, preferences):
    player, random = Player.objects.create(token_hash="a"), Random(2)
    preferences.save_for(player)
    for number in range(hands):
        record, hand = dealer.deal_hand(player, number, top_up=random.random() < 0.2)
        for _ in range(MOST_MOVES):
            if record.over:
                break
            hand = record.resume()
            assert hand.to_act == record.seat
            assert sum(hand.stacks) + hand.pot == sum(record.stacks)
            dealer.make_move(record, hand, random_move(hand, random), preferences)
        assert record.over, f"{record} stalled"
    return list(player.dealt_hands.order_by("number"))


def stacks_in_pokerkit(history):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        *_, state = history
    assert not state.status
    return list(state.stacks)


@pytest.mark.parametrize("carry_stacks", [False, True])
def test_thousands_of_hands_conserve_chips_and_replay_in_pokerkit(db, seat_agent, carry_stacks):
    seat_agent(fold=60, call=30, small=9, shove=1)
    records = play_session(1000, Preferences(carry_stacks=carry_stacks))
    histories = list(HandHistory.load_all(io.BytesIO(phhs_text(records).encode())))

    seen, total = Counter(), 0
    for record, history in zip(records, histories, strict=True):
        hand = record.resume()
        assert sum(hand.stacks) == sum(record.stacks)
        assert min(hand.stacks) >= 0
        assert record.net == hand.stacks[record.seat] - record.stacks[record.seat]
        assert record.net_before == total
        total += record.net
        assert history.finishing_stacks == hand.stacks
        # The rule books deal odd chips out one each. PokerKit gives them all to one winner.
        odd = sum(pot.amount % len(pot.winners) for pot in hand.payouts)
        assert stacks_in_pokerkit(history) == pytest.approx(hand.stacks, abs=odd if odd > 1 else 0)
        seen["several odd chips"] += odd > 1
        seen["side pots"] += len(hand.payouts) > 1
        seen["splits"] += any(len(pot.winners) > 1 for pot in hand.payouts)
        seen["fresh stacks"] += set(record.stacks) == {stakes.FULL_STACK}
    assert seen["splits"] > 5 > seen["several odd chips"]
    if carry_stacks:
        assert seen["side pots"] > 10
        assert seen["fresh stacks"] == 1
    else:
        assert seen["fresh stacks"] == len(records)


def test_the_button_moves_one_chair_clockwise_every_hand():
    seats = [seating.FIRST_SEAT]
    for _ in range(6):
        seats.append(seating.next_seat(seats[-1]))
    buttons = [seating.names_by_seat(seat)[-1] for seat in seats]
    assert buttons == ["You", *(f"Matiz AI {chair}" for chair in range(1, 6)), "You"]


def test_a_carried_stack_stays_with_its_player():
    finishing = [4000, 5000, 6000, 7000, 8000, 30_000]
    before = dict(zip(seating.names_by_seat(3), finishing, strict=True))
    carried = seating.carried_over(finishing, 3, top_up=False)
    assert dict(zip(seating.names_by_seat(seating.next_seat(3)), carried, strict=True)) == before


@pytest.mark.parametrize(
    ("yours", "top_up", "expected"),
    [(0, False, 10_000), (1999, False, 10_000), (2000, False, 2000), (2000, True, 10_000),
     (15_000, True, 15_000)],
)  # fmt: skip
def test_a_short_stack_is_topped_up_and_a_deep_one_is_never_cut(yours, top_up, expected):
    assert seating.carried_over([9000] * 5 + [yours], 5, top_up)[4] == expected

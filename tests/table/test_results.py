import re
from itertools import combinations
from random import Random
from statistics import pstdev

import eval7
import pytest
from pokerkit import HandHistory

from poker.analysis.luck import adjusted_net
from poker.display.graph import graph_of
from poker.display.winnings import GRAPH_POINTS, win_rate
from poker.engine import cards_text, parse_cards
from poker.engine.cards.deck import DECK
from poker.engine.rules.phh import deal
from poker.models import Player
from table import progress
from table.models import DealtHand
from table.results import results_of
from table.views import past
from tests.table.fakes import deck_starting


def played(cards, stacks, moves):
    hand = deal(parse_cards(deck_starting(cards)), stacks, (50, 100))
    for move in moves.split(", "):
        kind, _, to = move.partition(" ")
        hand.act(kind, int(to or 0))
    assert hand.over
    return hand


def share_by_eval7(hand, seat, contenders, board):
    def score(cards):
        return eval7.evaluate([eval7.Card(cards_text([card])) for card in cards])

    left = set(DECK) - set(board) - {card for hole in hand.shown for card in hole}
    shares = []
    for runout in combinations(left, 5 - len(board)):
        scores = {each: score(hand.shown[each] + board + runout) for each in contenders}
        best = [each for each in contenders if scores[each] == max(scores.values())]
        shares.append((seat in best) / len(best))
    return sum(shares) / len(shares)


def test_each_pot_of_an_all_in_is_shared_by_equity():
    moves = "call, call, call, raise 900, raise 2900, call"
    hand = played("JsJd AhKh Qs9s Qh7h2c", [1000, 3000, 5000], moves)
    flop = hand.board[:3]
    main, side = (share_by_eval7(hand, 1, seats, flop) for seats in ((0, 1, 2), (1, 2)))
    assert adjusted_net(hand, 1) == pytest.approx(3000 * main + 4000 * side - 3000)
    assert sum(adjusted_net(hand, seat) for seat in range(3)) == pytest.approx(0, abs=1e-6)


def test_aces_all_in_against_kings_are_credited_whoever_wins():
    hand = played("AsAh KsKh 2c3d Kd8c4d9h2h", [10_000] * 3, "fold, raise 10000, call")
    assert hand.stacks[0] == 0
    assert adjusted_net(hand, 0) == pytest.approx(20_000 * 0.8264 - 10_000, abs=1)
    assert adjusted_net(hand, 2) == 0


def test_a_hand_bet_to_the_river_is_not_adjusted():
    hand = played("AsAh KsKh 2c3d Kd8c4d9h2h", [10_000] * 3, "fold" + ", call" * 8)
    assert adjusted_net(hand, 0) == -100


def test_the_margin_is_the_textbook_one_in_a_long_run():
    random = Random(1)
    nets = [random.gauss(0, 900) for _ in range(50_000)]
    rate = win_rate(len(nets), sum(nets), sum(net * net for net in nets), 100)
    assert rate.rate == pytest.approx(sum(nets) / len(nets))
    assert rate.margin == pytest.approx(1.96 * pstdev(nets) / len(nets) ** 0.5, rel=0.005)


def test_fifty_small_wins_are_not_taken_for_skill():
    assert not win_rate(50, 50 * 150, 50 * 150**2, 100).is_telling


def test_results_sum_every_finished_hand_in_two_queries(db, django_assert_num_queries):
    player, random = Player.objects.create(token_hash="a"), Random(2)
    nets = [random.choice([0, -100, 250, -60_000, 60_000]) for _ in range(2345)]
    rows = [
        DealtHand(
            player=player, number=number, stacks=[], net=net, adjusted=net / 2,
            voluntary=None if net == 250 else net != 0, raised=None if net == 250 else net > 0,
        )
        for number, net in enumerate(nets, 1)
    ]  # fmt: skip
    DealtHand.objects.bulk_create([*rows, DealtHand(player=player, number=2346, stacks=[])])
    with django_assert_num_queries(2):
        results = results_of(player)
    decisions = len(nets) - nets.count(250)
    assert (results.winnings.hands, results.decisions) == (2345, decisions)
    assert results.winnings.won == pytest.approx(
        win_rate(2345, sum(nets), sum(net**2 for net in nets), 100)
    )
    assert results.winnings.luck == pytest.approx(sum(nets) / 200)
    assert [habit.yours for habit in results.habits] == pytest.approx(
        [1 - nets.count(0) / decisions, nets.count(60_000) / decisions]
    )
    assert len(results.winnings.graph.won.split()) <= GRAPH_POINTS + 1


def test_the_graph_puts_both_lines_between_round_ticks():
    graph = graph_of([0, 1, 2], [0, -10, 30], [0, -10, 10])
    assert [tick.value for tick in graph.ticks] == [-10, 0, 10, 20, 30]
    assert graph.won == "0.00,75.00 50.00,100.00 100.00,0.00"
    assert graph.adjusted.endswith("100.00,50.00")


def test_a_run_of_nothing_still_draws():
    assert graph_of([0, 1], [0, 0], [0, 0]).won == "0.00,100.00 100.00,100.00"


def test_results_invite_a_newcomer_to_play(you):
    assert "Take a seat" in you.get("/table/results/").text
    you.deal()
    assert progress.summary(you.player) is None


def test_every_past_hand_is_listed_and_exported_once(you, monkeypatch):
    monkeypatch.setattr(past, "HANDS_A_PAGE", 2)
    monkeypatch.setattr(past, "HANDS_A_FILE", 2)
    for _ in range(3):
        you.deal()
        you.move("fold")
    you.deal()
    pages = [you.get(f"/table/results/?page={page}").text for page in ("first", 2)]
    assert re.findall(r"Hand (\d) <", "".join(pages)) == ["3", "2", "1"]
    files = [you.get(path).text for path in re.findall(r'href="([^"]+\.phhs)"', pages[0])]
    assert [[h.hand for h in HandHistory.loads_all(text)] for text in files] == [[1, 2], [3]]


def test_one_hand_downloads_as_a_phh_file(you):
    you.deal()
    you.call_down()
    response = you.get(f"/table/hands/{you.record.pk}.phh")
    history = HandHistory.loads(response.text)
    assert response["Content-Disposition"] == 'attachment; filename="matiz-hand-1.phh"'
    assert history.players[-1] == "You"
    assert list(history)[-1].stacks == you.record.resume().stacks


def test_a_replay_turns_up_folded_cards_only_when_asked(you, seat_agent, stack_deck):
    seat_agent(fold=1, call=0)
    stack_deck("2s3s")
    you.deal()
    you.move("fold")
    assert "two of spades" not in you.get(f"/table/hands/{you.record.pk}/").text
    assert "two of spades" in you.get(f"/table/hands/{you.record.pk}/?every-card").text

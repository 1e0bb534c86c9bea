"""Spots and the catalogue, against the whole record."""

from collections import Counter
from random import Random

import pytest

from poker.engine.cards.deck import rank_of, suit_of
from poker.engine.rules.actions import PREFLOP
from poker.histories.recorded.hands import RESEARCH_AI
from poker.web.move_form import MoveForm
from realhands.catalogue import Filters
from realhands.spots import Address, spot_at
from tests.realhands.support import addresses, as_the_pro, sample


def test_every_professional_decision_is_a_spot_whose_recorded_move_is_legal(
    recorded_hands, catalogue
):
    every = addresses(catalogue, catalogue.matching(Filters()))
    assert len(set(every)) == 76_187
    for address in every:
        spot = spot_at(recorded_hands, address)
        made = spot.made
        assert spot.pro.startswith("Pro ")
        assert (made.seat, made.pot, made.to_call) == (
            spot.view.seat,
            spot.view.pot,
            spot.view.to_call,
        )
        assert spot.so_far.refusal(made.kind, made.to) is None
        assert made.kind != "fold" or made.to_call, "the controls offer no fold in place of a check"


def test_the_controls_accept_the_recorded_move(recorded_hands, catalogue):
    for spot in sample(recorded_hands, catalogue, 2000):
        assert MoveForm(as_the_pro(spot), spot.view).is_valid(), spot.address


def test_the_hands_never_seen_hold_the_known_number_of_decisions(catalogue):
    assert len(catalogue.matching(Filters(unseen=True))) == 7_627


def test_nothing_but_a_professionals_decision_is_a_spot(recorded_hands):
    for recorded in recorded_hands[:40]:
        seats = [action.seat for action in recorded.replay().actions]
        pros = [n for n, seat in enumerate(seats, 1) if recorded.players[seat] != RESEARCH_AI]
        found = [n for n in range(40) if spot_at(recorded_hands, Address(recorded.number + 1, n))]
        assert found == pros


def test_following_a_pro_visits_each_of_their_later_decisions(recorded_hands, catalogue):
    for spot in sample(recorded_hands, catalogue, 100, street=1):
        later = spot.finished.actions[spot.address.decision :]
        expected, visited = [action for action in later if action.seat == spot.view.seat], []
        while spot.following:
            spot = spot_at(recorded_hands, spot.following)
            visited.append(spot.made)
        assert visited == expected


@pytest.fixture(scope="module")
def slowly_described(recorded_hands):
    """Each filter's value for the spots of 1,500 hands, from the views that their players had."""
    described = {}
    for recorded in recorded_hands[:1500]:
        for decision, (view, _) in enumerate(recorded.decisions(), 1):
            if recorded.players[view.seat] != RESEARCH_AI:
                kinds = {action.kind for action in view.actions if action.street == view.street}
                described[recorded.number + 1, decision] = {
                    "street": view.street,
                    "seat": view.seat,
                    "pot": 0 if view.pot < 1000 else 1 if view.pot < 3000 else 2,
                    "facing": int(bool(kinds & {"bet", "raise"})),
                    "unseen": recorded.held_out,
                }
    return described


def test_any_mix_of_filters_finds_exactly_the_spots_that_fit(catalogue, slowly_described):
    random = Random(1)
    for _ in range(25):
        example = random.choice(list(slowly_described.values()))
        wanted = {name: value for name, value in example.items() if random.random() < 0.5}
        if wanted.get("unseen") is False:
            del wanted["unseen"]
        found = addresses(catalogue, catalogue.matching(Filters(**wanted)))
        fitting = [at for at, spot in slowly_described.items() if wanted.items() <= spot.items()]
        assert [address for address in found if address.hand <= 1500] == fitting


def test_obvious_folds_are_first_decisions_with_cards_that_pros_throw_away(
    recorded_hands, catalogue
):
    moves = Counter()
    for address in addresses(catalogue, catalogue.obvious.nonzero()[0][::10]):
        spot = spot_at(recorded_hands, address)
        assert spot.view.street == PREFLOP
        assert spot.view.seat not in {action.seat for action in spot.view.actions}
        moves[spot.made.kind] += 1
    assert 0.98 < moves["fold"] / moves.total() < 1


def test_seven_deuce_is_an_obvious_fold_under_the_gun_and_aces_are_not(recorded_hands, catalogue):
    places, found = catalogue.matching(Filters(street=PREFLOP, seat=2, facing=0)), set()
    for place, address in zip(places, addresses(catalogue, places), strict=True):
        hole = recorded_hands[address.hand - 1].holes[2]
        ranks = "".join("23456789TJQKA"[rank_of(card)] for card in sorted(hole, key=rank_of))
        if ranks in ("27", "AA") and suit_of(hole[0]) != suit_of(hole[1]):
            found.add((ranks, bool(catalogue.obvious[place])))
    assert found == {("27", True), ("AA", False)}

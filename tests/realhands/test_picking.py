import numpy as np
import pytest

from realhands.catalogue import Filters
from realhands.models import RealAnswer
from realhands.picking import pick
from tests.realhands.support import addresses, store


def share_of_obvious_folds(catalogue, filters, draws=600):
    obvious = set(addresses(catalogue, catalogue.obvious.nonzero()[0]))
    random = np.random.default_rng(1)
    picks = [pick(catalogue, filters, RealAnswer.objects.none(), random) for _ in range(draws)]
    return sum(address in obvious for address in picks) / draws


def test_obvious_folds_are_rare_by_default(catalogue):
    assert 0 < share_of_obvious_folds(catalogue, Filters()) < 0.05
    assert 0 < share_of_obvious_folds(catalogue, Filters(street=0)) < 0.1


def test_obvious_folds_can_come_as_often_as_they_were_dealt(catalogue):
    share = share_of_obvious_folds(catalogue, Filters(every_fold=True))
    assert share == pytest.approx(catalogue.obvious.mean(), abs=0.06)


def test_every_spot_comes_or_is_shown_and_no_hand_twice_until_all_have_been_met(catalogue, player):
    filters, random = Filters(street=3, seat=1, unseen=True), np.random.default_rng(1)
    fitting = addresses(catalogue, catalogue.matching(filters))
    hands = {address.hand for address in fitting}
    assert 100 < len(hands) < len(fitting)

    picked = []
    while address := pick(catalogue, filters, RealAnswer.objects.of(player), random):
        picked.append(address)
        store(player, [address._asdict()])
    furthest = {}
    for hand, decision in picked:
        assert decision > furthest.get(hand, 0)  # or an earlier pick would have shown its move
        furthest[hand] = decision
    assert set(picked) <= set(fitting)
    assert furthest == dict(fitting)
    assert {address.hand for address in picked[: len(hands)]} == hands


def test_filters_that_nothing_fits_pick_nothing(catalogue, player):
    impossible = Filters(street=0, facing=0, pot=2)
    assert (
        pick(catalogue, impossible, RealAnswer.objects.of(player), np.random.default_rng(1)) is None
    )

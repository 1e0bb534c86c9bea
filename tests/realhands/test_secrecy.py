"""Before the answer, nothing from later in the hand. After the reveal, honest labels."""

import hashlib
import re
from dataclasses import replace

import pytest

from poker import engine
from poker.engine.cards.deck import DECK
from tests.realhands.support import FRAGMENT, answer, cards_in, path, sample, words

pytestmark = pytest.mark.django_db

NOT_SHOWN = "recorded in the dataset, not shown at the table"


def with_another_future(spot):
    """The same hand up to the decision, with other hidden cards, another move, and no more."""
    recorded, view = spot.recorded, spot.view
    used = {*recorded.board, *(card for hole in recorded.holes for card in hole)}
    spare = iter(card for card in DECK if card not in used)
    holes = [view.hole if seat == view.seat else (next(spare), next(spare)) for seat in range(6)]
    steps = recorded.steps[: len(spot.so_far.log) - 6]
    other_move = "c" if spot.made.kind == "fold" else "f"
    return replace(recorded, holes=tuple(holes), board=view.board, steps=(*steps, other_move))


def all_that_is_served_before_the_answer(client, spot):
    responses = [
        client.get(path(spot)),
        client.post(path(spot), {"move": "raise", "amount": "1"}, headers=FRAGMENT),
        client.get(path(spot, "ranges/")),
        client.get(path(spot, "check/")),
        client.get(path(spot, "reveal/")),
    ]
    assert [response.status_code for response in responses] == [200, 422, 200, 302, 302]
    token = re.compile(r'name="csrfmiddlewaretoken" value="\w+"')
    return [(token.sub("", response.text), response.get("Location")) for response in responses]


@pytest.mark.parametrize("street", range(4))
def test_what_is_served_before_the_answer_does_not_depend_on_the_future(
    client, recorded_hands, catalogue, monkeypatch, street
):
    hands = list(recorded_hands[:1000])
    monkeypatch.setattr("realhands.views.load_hands", lambda: hands)
    for spot in sample(recorded_hands, catalogue, 12, street=street, unseen=True):
        real = all_that_is_served_before_the_answer(client, spot)
        hands[spot.recorded.number] = with_another_future(spot)
        assert all_that_is_served_before_the_answer(client, spot) == real
        hands[spot.recorded.number] = spot.recorded


@pytest.mark.parametrize("street", range(4))
def test_a_wide_sample_renders_with_every_card_only_once_turned_over(
    client, recorded_hands, catalogue, street
):
    for spot in sample(recorded_hands, catalogue, 75, street=street):
        client.cookies.clear()  # two spots may share a hand
        assert cards_in(client.get(path(spot)).text) == {*spot.view.hole, *spot.view.board}

        compared = answer(client, spot)
        assert f"You matched {spot.pro}" in words(compared)
        # The outs are drawn too, and may by chance be cards that somebody holds.
        without_outs = re.sub(r"See the outs.*?</details>", "", compared.text, flags=re.DOTALL)
        assert cards_in(without_outs) == {*spot.view.hole, *spot.view.board}

        every_card = {*spot.recorded.board, *sum(spot.recorded.holes, ())}
        assert cards_in(client.get(path(spot, "reveal/")).text) == every_card


def test_cards_are_labelled_as_shown_only_when_the_publisher_records_a_show(
    client, recorded_hands, catalogue, published_records
):
    in_order = sorted(
        published_records, key=lambda r: hashlib.sha256(",".join(r["actions"]).encode()).hexdigest()
    )
    met = set()
    for spot in sample(recorded_hands, catalogue, 60, street=3):
        record = in_order[spot.address.hand - 1]
        answer(client, spot)
        page = client.get(path(spot, "reveal/")).text
        rows = page.split('class="holders"')[1].split("</ul>")[0].split("</li>")[:-1]
        assert len(rows) == 6
        for seat, row in enumerate(rows):
            dealt = record["actions"][seat].split()[-1]
            tabled = [a.split()[2:] for a in record["actions"] if a.startswith(f"p{seat + 1} sm")]
            fate = "hidden" if not tabled else "shown" if tabled[0] else "mucked"
            met.add(fate)
            label = re.search(r"<small>(.*)</small>", row)[1]
            assert label == ("shown at the table" if fate == "shown" else NOT_SHOWN)
            assert cards_in(row) == set(engine.parse_cards(dealt))
            net = int(words(row).split()[-1].replace(",", "").replace("−", "-"))
            assert net == pytest.approx(record["finishing_stacks"][seat] - 10_000, abs=0.5)
    assert met == {"hidden", "shown", "mucked"}

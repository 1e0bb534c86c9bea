from random import Random

import pytest

from agents import loading
from table import shuffle
from tests.table.fakes import FakeAgent, deck_starting
from tests.table.visitor import Visitor


@pytest.fixture
def seeded(monkeypatch):
    monkeypatch.setattr(shuffle, "RANDOM", Random(1))


@pytest.fixture
def seat_agent(monkeypatch, seeded):
    """`seat_agent(fold=1, call=2)` puts a fake in all five chairs and the coach's."""

    def seat_agent(**weights):
        agent = FakeAgent(**weights)
        monkeypatch.setattr(loading, "load", lambda agent_id: agent)
        return agent

    return seat_agent


@pytest.fixture
def stack_deck(monkeypatch):
    """`stack_deck("AsAd KsKd ...")`: two cards a seat from the small blind, then the board."""

    def stack_deck(text, seed=0):
        monkeypatch.setattr(shuffle, "shuffled_deck", lambda: deck_starting(text, seed))

    return stack_deck


@pytest.fixture
def you(db, seat_agent):
    """A new visitor, whose opponents check and call. The first hand's button is theirs."""
    seat_agent()
    return Visitor()

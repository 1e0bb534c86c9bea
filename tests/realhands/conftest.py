import pytest

from poker.models import Player
from realhands.catalogue import catalogue_of


@pytest.fixture(scope="session")
def catalogue(recorded_hands):
    return catalogue_of(recorded_hands)


@pytest.fixture
def player(db):
    return Player.objects.create(token_hash="someone")

import pytest

from poker.models import Player

pytestmark = pytest.mark.django_db


def test_requests_that_overlap_keep_each_other_s_preferences():
    first = Player.objects.create(token_hash="a")
    second = Player.objects.get()
    first.prefer(level=2)
    second.prefer(pace="fast")
    assert Player.objects.get().preferences == second.preferences == {"level": 2, "pace": "fast"}


def test_a_preference_that_arrives_after_the_delete_stores_nothing():
    player = Player.objects.create(token_hash="a")
    Player.objects.all().delete()
    player.prefer(level=2)
    assert not Player.objects.exists()

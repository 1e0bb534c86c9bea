"""Missed spots return on a spaced schedule."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from drills import reviews
from drills.models import DrillAnswer, Review
from tests.drills.playing import PARTIAL, answer, play, reply_to, start, text_of

pytestmark = pytest.mark.django_db


def test_misses_return_as_they_were_dealt(client):
    play(client, "equity", misses=2)
    play(client, "range-outs", misses=1)
    assert "3 missed spots are due" in text_of(client.get("/drills/"))
    round = play(client, "review", hands=3)
    missed = DrillAnswer.objects.filter(correct=False).order_by("id")
    reviewed = DrillAnswer.objects.filter(series="review").order_by("id")
    assert [each.spot for each in reviewed] == [each.spot for each in missed]
    assert "Score 3 of 3" in text_of(client.get(round))
    assert "Nothing to review now" in client.get("/drills/review/").text


def test_a_spot_missed_again_is_back_in_minutes_and_one_got_right_in_days(client):
    play(client, misses=2)
    play(client, "review", misses=1, hands=2)
    again, known = (review.due - timezone.now() for review in Review.objects.order_by("id"))
    assert timedelta(0) < again <= timedelta(minutes=10)
    assert known > timedelta(days=1)


def test_the_gaps_grow_while_a_spot_is_remembered(client):
    play(client, misses=1, hands=1)
    gaps = []
    for _ in range(4):
        review = Review.objects.get()
        when = review.due
        reviews.reschedule(review, True, when)
        gaps.append(review.due - when)
    assert gaps == sorted(set(gaps))


def test_two_tabs_cannot_review_one_spot_twice(client):
    play(client, misses=1, hands=1)
    first, second = start(client, "review"), start(client, "review")
    reply = reply_to(client.get(f"{second}1/").text)
    answer(client, f"{first}1/")
    due = Review.objects.get().due
    response = client.post(f"{second}1/", reply, headers=PARTIAL, follow=True)
    assert "Nothing to review now" in response.text
    assert (DrillAnswer.objects.filter(series="review").count(), Review.objects.get().due) == (
        1,
        due,
    )


def test_another_player_can_neither_see_nor_answer_your_review(client):
    play(client, misses=1, hands=1)
    path, other = f"{start(client, 'review')}1/", Client()
    assert 'name="ticket"' not in other.get(path, follow=True).text
    other.post(path, reply_to(client.get(path).text))
    assert (DrillAnswer.objects.count(), Review.objects.get().card) == (1, None)

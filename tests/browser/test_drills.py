"""The drills and progress in a browser, with the server running."""

import pytest
from playwright.sync_api import expect

from drills.makers import DRILLS
from drills.models import Answer
from poker.models import Player
from tests.browser.drilling import OPTIONS, answer, finish_round, open_drill
from tests.browser.layout import assert_no_sideways_scroll

pytestmark = pytest.mark.django_db(transaction=True)


def test_every_drill_is_finished_on_a_small_phone(open_page):
    page = open_page("/", width=320)
    for drill in DRILLS.values():
        open_drill(page, drill.name)
        expect(page.locator(OPTIONS).first).to_be_in_viewport()
        assert_no_sideways_scroll(page)
        answer(page)
        assert_no_sideways_scroll(page)
        page.locator("#next").click()
        _, right = finish_round(page, hands=9)
        answers = Answer.objects.filter(drill=drill.slug)
        assert (answers.count(), answers.filter(correct=True).count()) == (10, right)
    assert not Answer.objects.filter(milliseconds=None).exists()
    page.get_by_role("link", name="Progress").first.click()
    assert_no_sideways_scroll(page)
    page.get_by_role("link", name="Review", exact=True).click()
    finish_round(page)


def test_a_double_tap_a_reload_back_and_a_second_tab_each_score_once(open_page):
    page = open_page("/drills/outs/new/")
    page.locator(OPTIONS).first.dblclick(delay=60)
    expect(page.locator(".mark")).to_be_visible()
    verdict = page.locator(".mark").inner_text()
    page.reload()
    page.locator("#next").click()
    expect(page.get_by_text("Hand 2 of 10")).to_be_visible()
    page.go_back()
    expect(page.locator(".mark")).to_have_text(verdict)
    page.locator("#next").click()
    expect(page.get_by_text("Hand 2 of 10")).to_be_visible()

    second = page.context.new_page()
    second.goto(page.url)
    answer(page, 0)
    answer(second, 1)
    assert second.locator(".mark").inner_text() == page.locator(".mark").inner_text()
    assert (Answer.objects.count(), Player.objects.count()) == (2, 1)


def test_keys_answer_and_go_on(open_page):
    page = open_page("/drills/pot-odds/new/", width=1280)
    for number, key in enumerate("1c", start=1):
        expect(page.get_by_text(f"Hand {number} of 10")).to_be_visible()
        page.keyboard.press(key)
        expect(page.locator("#announcer")).to_contain_text("You chose")
        page.keyboard.press("Enter")
    assert list(Answer.objects.order_by("id").values_list("choice", flat=True)) == ["Fold", "Call"]


def test_the_private_link_carries_progress_to_another_device(open_page):
    page = open_page("/drills/who-wins/new/")
    answer(page)
    page.goto("/progress/")
    page.get_by_text("Continue on another device").click()
    other = open_page(page.locator("#private-link").input_value())
    other.get_by_role("button", name="Continue here").click()
    expect(other.get_by_text("1 answer in all")).to_be_visible()

"""Two browsers, each with its service worker, become one player and part again."""

import pytest
from playwright.sync_api import expect

from tests.browser.drilling import answer
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.django_db(transaction=True)


def test_two_devices_merge_and_a_new_link_signs_the_other_out(open_page):
    desk, phone = (
        open_page("/drills/who-wins/new/", width, service_workers="allow") for width in (1280, 320)
    )
    for page in (desk, phone):
        answer(page)
    desk.goto("/progress/")
    desk.get_by_text("Continue on another device").click()
    code = desk.get_by_alt_text("Your private link as a QR code")
    code.scroll_into_view_if_needed()
    assert code.evaluate("image => image.decode().then(() => image.width)") == 220

    phone.goto(desk.locator("#private-link").input_value())
    assert layout_faults(phone) == []
    phone.get_by_role("button", name="Continue here").click()
    expect(phone.get_by_text("2 answers in all")).to_be_visible()

    phone.get_by_text("Someone else has my link").click()
    phone.get_by_role("button", name="Replace my private link").click()
    expect(phone.get_by_text("You have a new private link")).to_be_visible()
    expect(phone.get_by_text("2 answers in all")).to_be_visible()
    desk.reload()
    expect(desk.get_by_text("Nothing is stored about you yet")).to_be_visible()

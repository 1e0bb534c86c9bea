"""What every screen does about a slow or a failed request, tried on Check a hand."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.django_db(transaction=True)

STALE = "[aria-busy=true]"


def test_an_answer_looks_stale_until_the_reply_comes(open_page):
    page, held = open_page("/check/"), []
    page.route("**/check/", lambda route: held.append(route), times=1)
    page.locator("#villain").fill("QsQd")
    page.locator(".htmx-request").wait_for()
    expect(page.locator(STALE).first).to_have_css("opacity", "0.35")
    held[0].continue_()
    expect(page.locator(STALE)).to_have_count(0)


@pytest.mark.parametrize(
    "fail",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=429, headers={"Retry-After": "2"}),
    ],
)
def test_a_dropped_question_is_asked_again_unbidden(open_page, console_errors, fail):
    page = open_page("/check/")
    page.clock.install()
    page.route("**/check/", fail, times=1)
    page.locator("#villain").fill("QsQd")
    expect(page.locator("#notice")).to_be_visible()
    assert page.locator(STALE).count()
    page.clock.fast_forward(3000)
    page.wait_for_url("**villain=QsQd*")
    expect(page.locator(f"#notice:visible, {STALE}")).to_have_count(0)
    console_errors.clear()


def test_the_notice_takes_its_own_room_and_goes_after_a_good_retry(open_page, console_errors):
    page = open_page("/check/", width=320)
    page.route("**/check/", lambda route: route.fulfill(status=500, body="<html>Oops"), times=1)
    page.locator("#villain").fill("QsQd")
    expect(page.locator("#notice")).to_contain_text("went wrong on the server")
    page.evaluate("scrollTo(0, 0)")
    notice = page.locator("#notice").bounding_box()
    assert notice["y"] + notice["height"] <= page.locator(".top").bounding_box()["y"]
    page.get_by_role("button", name="Try again").tap()
    page.wait_for_url("**villain=QsQd*")
    expect(page.locator(f"#notice:visible, {STALE}")).to_have_count(0)
    console_errors.clear()

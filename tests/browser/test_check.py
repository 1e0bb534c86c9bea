import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import WIDTHS, assert_no_sideways_scroll


def unfold(page, words):
    page.locator("summary", has_text=words).first.click()


def pick(page, *cards):
    for card in cards:
        page.locator(f"#picker [data-card='{card}']").click()


def open_grid(page):
    if page.locator("#villain-editor").get_attribute("open") is None:
        page.locator("#villain-editor summary").click()
    page.locator("#villain-grid").scroll_into_view_if_needed()


def cell(page, hand):
    return page.locator("#villain-grid").get_by_text(hand, exact=True)


def centre(page, hand):
    box = cell(page, hand).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag(page, start, end):
    """With a finger on a phone, else with the mouse."""
    start, end = centre(page, start), centre(page, end)
    if page.viewport_size["width"] < 860:
        touch = page.context.new_cdp_session(page)
        for kind, points in [("Start", [start]), ("Move", [end]), ("End", [])]:
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end)
        page.mouse.up()


@pytest.mark.parametrize("width", WIDTHS)
def test_a_hand_is_entered_with_the_picker_and_the_form(open_page, width):
    page = open_page("/check/", width)
    page.get_by_role("button", name="Pick your cards").click()
    expect(page.locator("#picker [data-card='Qh']")).to_be_disabled()
    assert page.locator("#picker [data-card='9h']").bounding_box()["width"] >= 44
    pick(page, "9h", "8h")
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Pick the board").click()
    pick(page, "Kh", "5h", "2c")
    expect(page.locator("#picker [data-card='9h']")).to_be_disabled()
    page.get_by_role("button", name="Done").click()
    page.get_by_label("Their hand or range").fill("A♠ K♦")
    page.get_by_label("Their bet", exact=True).fill("100")

    expect(page.locator("#headline .verdict")).to_have_text("Depends on later betting")
    expect(page.locator("#outs h2")).to_have_text("9 outs")
    expect(page.locator("#announcer")).to_contain_text("Depends on later betting")
    expect(page.get_by_label("Their bet", exact=True)).to_be_focused()
    expect(page).to_have_url(re.compile("hero=9h8h&board=Kh5h2c.*bet=100"))
    assert_no_sideways_scroll(page)


@pytest.mark.parametrize("width", WIDTHS)
def test_the_grid_and_the_text_stay_in_step(open_page, width):
    page = open_page("/check/?hero=2c2d&villain=7h6h", width)
    text = page.locator("#villain")
    open_grid(page)
    drag(page, "AKs", "ATs")
    expect(page.locator("#tip")).to_have_text("ATs · 100% weight")
    expect(text).to_have_value("ATs+, 7h6h")

    page.get_by_label("50%").check()
    cell(page, "QQ").click()
    expect(text).to_have_value("ATs+, 7h6h, QQ:0.5")
    cell(page, "QQ").click()
    expect(text).to_have_value("ATs+, 7h6h")

    text.fill("JJ+:0.25")
    expect(cell(page, "KK")).to_have_attribute("data-figure", "25%")
    expect(page.locator("#villain-grid [data-figure]")).to_have_count(4)
    assert_no_sideways_scroll(page)


def test_the_answer_follows_a_stroke_that_is_still_going(open_page):
    page = open_page("/check/", 1280)
    page.get_by_role("link", name="New hand").click()
    page.locator("#hero").fill("2c2d")
    expect(page.locator("#hero-error")).to_be_empty()
    open_grid(page)
    page.mouse.move(**centre(page, "AA"))
    page.mouse.down()
    expect(page.locator("#range-1")).to_contain_text("6 combos left")
    page.mouse.move(**centre(page, "AQo"))
    expect(page.locator("#range-1")).to_contain_text("30 combos left")
    page.mouse.up()
    expect(page.locator("#villain")).to_have_value("AA, AQo+")


def test_a_range_comes_from_a_seat_a_list_or_the_slider_and_can_be_copied(open_page):
    page = open_page("/check/", permissions=["clipboard-read", "clipboard-write"])
    reading = page.locator("#villain-reading")
    page.get_by_role("button", name="UTG").click()
    expect(reading).to_contain_text("UTG baseline: 132 combos")
    open_grid(page)
    page.get_by_label("Measured ranges").select_option(label="CO three-bet")
    expect(reading).to_contain_text("Pros’ CO three-bet")
    page.get_by_label("Top %").fill("1")
    expect(reading).to_contain_text("Read as KK+")
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.locator("#announcer")).to_have_text("Range copied.")
    assert page.evaluate("navigator.clipboard.readText()") == "KK+"


def test_back_returns_to_the_question_before(open_page):
    page = open_page("/check/?hero=AhKh&board=Qh7h2c&villain=JsJd")
    page.locator("#board").press("End")
    page.locator("#board").press("3")
    expect(page.locator("#board-error")).to_contain_text("needs a suit")
    expect(page.locator("#figures")).to_have_attribute("inert", "")
    page.locator("#board").press("h")
    expect(page.locator("#equity")).to_have_text("100.0%")
    page.go_back()
    expect(page.locator("#equity")).to_have_text("54.4%")
    expect(page.locator("#board")).to_have_value("Qh7h2c")
    page.go_forward()
    expect(page.locator("#board")).to_have_value("Qh7h2c3h")


def test_opponents_and_bets_unfold_on_request(open_page):
    page = open_page("/check/?hero=AhKh&board=Qh7h2c&villain=15%25", 320)
    page.locator("#bets summary").click()
    page.get_by_label("Flop", exact=True).select_option(label="Bet")
    expect(page.locator("#rates")).to_be_visible()
    unfold(page, "Their range, narrowed")
    page.locator("#range-1").get_by_label("Before", exact=True).check()
    expect(page.locator("#range-1 [data-view=before]")).to_be_visible()

    page.locator("#more summary").click()
    page.get_by_role("button", name="Add an opponent").click()
    expect(page.locator("#villain2")).to_have_value("random")
    page.get_by_role("button", name="Remove opponent 2").click()
    expect(page.locator("#villain2")).to_have_count(0)
    page.get_by_role("button", name="Use a range for you").click()
    page.locator("#range-0 summary").click()
    expect(page.locator("#range-0 [data-view=equity]")).to_be_visible()
    expect(page.get_by_label("Flop", exact=True)).to_have_value("on")


def test_the_form_works_without_javascript(open_page):
    page = open_page("/check/", java_script_enabled=False)
    page.get_by_role("button", name="UTG").click()
    expect(page.locator("#villain-reading")).to_contain_text("UTG baseline")
    page.locator("#villain").fill("QsQd")
    page.get_by_role("button", name="Count it").click()
    expect(page).to_have_url(re.compile("villain=QsQd"))
    expect(page.locator("#hands")).to_contain_text("Three of a kind, queens")


@pytest.mark.parametrize(
    ("fail", "notice"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=500, body="<html>Oops"), "went wrong on the server"),
    ],
)
def test_a_failed_request_is_reported_and_loses_nothing(open_page, console_errors, fail, notice):
    page = open_page("/check/")
    page.route("**/check/", fail)
    page.locator("#villain").fill("QsQd")
    expect(page.locator("#notice")).to_contain_text(notice)
    expect(page.locator("#villain")).to_have_value("QsQd")
    expect(page.locator("#figures")).to_have_attribute("aria-busy", "true")
    console_errors.clear()

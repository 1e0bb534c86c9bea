import pytest
from playwright.sync_api import expect

from tests.browser.layout import WIDTHS, assert_no_sideways_scroll


@pytest.mark.parametrize("width", WIDTHS)
def test_home_fits_the_screen_and_marks_its_tab(open_page, width):
    page = open_page("/", width)
    expect(page.locator(".tabs [aria-current]")).to_have_text("Home")
    assert_no_sideways_scroll(page)


def test_a_chosen_theme_outlasts_the_page(open_page):
    page = open_page("/", scheme="light")
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Dark").check()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 20, 19)")


@pytest.mark.parametrize("width", WIDTHS)
def test_the_rankings_are_in_the_menu_and_fit_the_screen(open_page, width):
    page = open_page("/check/", width)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Hand rankings").click()
    expect(page.locator(".rankings li")).to_have_count(9)
    assert_no_sideways_scroll(page)


def test_a_two_colour_deck_makes_diamonds_red(open_page):
    page = open_page("/")
    heart, diamond = page.locator(".card.suit-h").first, page.locator(".card.suit-d").first
    red = heart.evaluate("card => getComputedStyle(card).color")
    expect(diamond).not_to_have_css("color", red)
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Two colours").check()
    expect(diamond).to_have_css("color", red)

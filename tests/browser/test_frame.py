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

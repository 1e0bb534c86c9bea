"""What every screen must satisfy, at every width."""

WIDTHS = (320, 390, 1280)


def assert_no_sideways_scroll(page):
    extra = page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    assert extra <= 0, f"{page.url} is {extra} px wider than the screen"

"""The screens that Matiz is tried on."""

PHONES = {320: 568, 390: 844}  # width: height
WIDTHS = (*PHONES, 1280)


def extra_width(page):
    return page.evaluate(
        "Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth)"
    )


def assert_no_sideways_scroll(page):
    assert not extra_width(page), f"{page.url} is wider than the screen"

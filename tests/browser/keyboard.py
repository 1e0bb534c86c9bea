"""Use a page with no pointer at all."""

MOST_TABS = 80

FOCUS_SHOWS = """(control) => [control, control.closest("label") ?? control].some(
  (each) => getComputedStyle(each).outlineStyle !== "none")"""


def tab_to(control):
    """Fail unless Tab reaches the control, and the control then shows that it has the focus."""
    control.wait_for()
    element = control.element_handle()
    # Going backwards to what lies behind is only quicker.
    where = """(control) => control === document.activeElement ? "" : (
      control.compareDocumentPosition(document.activeElement) === Node.DOCUMENT_POSITION_FOLLOWING
        ? "Shift+Tab" : "Tab")"""
    for _ in range(MOST_TABS):
        if not (key := element.evaluate(where)):
            assert element.evaluate(FOCUS_SHOWS), f"{control} does not show the focus"
            return
        control.page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {control}")


def press(control, key="Enter"):
    tab_to(control)
    control.page.keyboard.press(key)


def type_into(box, text):
    press(box, "ControlOrMeta+a")
    box.page.keyboard.insert_text(text)

"""Waiting for htmx."""

from contextlib import contextmanager

WATCH = """old => document.addEventListener("htmx:finally:request", () => {
  old.replaced = !old.isConnected;
})"""


@contextmanager
def replacing(page, selector):
    """Wait until htmx is done with the swap: the new part is in the page before it takes keys."""
    old = page.wait_for_selector(f"{selector}:has([data-htmx-powered])", state="attached")
    old.evaluate(WATCH)
    yield
    page.wait_for_function("old => old.replaced", arg=old)

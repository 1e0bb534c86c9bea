"""Asking Check a hand a question, and reading its page."""

import html
import re

EXAMPLE = {"hero": "AhKh", "board": "Qh7h2c", "villain": "JsJd", "pot": "100", "bet": "50"}
PARTIAL = {"HX-Request-Type": "partial"}


def ask(client, **changes):
    """The page for the example with these changes."""
    response = client.get("/check/", EXAMPLE | changes)
    assert response.status_code == 200
    return response.text


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def section(page, name):
    return words(re.search(rf'<section id="{name}"[^>]*>(.*?)</section>', page, re.S)[1])


def message(page, field):
    return words(re.search(rf'<p id="{field}-error"[^>]*>(.*?)</p>', page, re.S)[1])


def typed(page, field):
    box = re.search(rf'<textarea id="{field}"[^>]*>\n(.*?)</textarea>', page, re.S)
    return html.unescape((box or re.search(rf'<input id="{field}"[^>]* value="(.*?)"', page))[1])


def equity(page):
    found = re.search(r'id="equity"[^>]*>(.*?)<', page)
    return found and html.unescape(found[1])

"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from poker import engine
from poker.engine.ranges.baseline import BASELINE_TEXT

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in read(p)], ids=lambda p: p.name)
def test_the_python_examples_run(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.attempted > 0, result.failed) == (True, 0)


def test_the_notation_tables_are_true():
    text = read(ROOT / "docs" / "notation.md")
    rows = re.findall(r"^\|[^`\n]*`([^`]+)`.*\| (\d+) \|$", text, re.MULTILINE)
    assert {term for term, _ in rows} > set(BASELINE_TEXT.values())
    for term, combos in rows:
        assert len(engine.parse_range(term)) == int(combos), term


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)$", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

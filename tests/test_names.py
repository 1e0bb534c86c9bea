"""No recorded player's name ships. They are read from the archive, so none is written here."""

import re
import subprocess
from pathlib import Path

import pytest
from django.urls import URLResolver, get_resolver

from poker.web.hands_store import hands_path

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def names(published_records):
    """The research program's name, then the professionals'."""
    tables = [set(record["players"]) for record in published_records]
    (program,) = set.intersection(*tables)
    return [program, *sorted(set.union(*tables) - {program})]


@pytest.fixture(scope="module")
def holds_a_name(names):
    """Some of the people's names are short or everyday words, so those must match as written."""
    program, *people = (re.escape(name).encode() for name in names)
    in_text = re.compile(rb"(?i:%b)|\b(?:%b)\b" % (program, b"|".join(people)))
    # Three or four given bytes turn up by chance in a large binary file.
    in_binary = re.compile(b"|".join(name for name in [program, *people] if len(name) > 4))
    return lambda content: bool((in_binary if b"\0" in content else in_text).search(content))


def plain_addresses(patterns, prefix="/"):
    for entry in patterns:
        address = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from plain_addresses(entry.url_patterns, address)
        elif "<" not in address:
            yield address


def test_the_guard_would_catch_each_name(names, holds_a_name):
    assert len(names) == 14
    for name in [*names, names[0].lower(), f"data/{names[0].upper()}_hands"]:
        assert holds_a_name(f"<td>{name} raises</td>".encode())
    assert not holds_a_name(b"<td>Pro 3 raises, and the Research AI calls</td>")


def test_no_tracked_file_holds_a_name(holds_a_name):
    listing = subprocess.run(["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, check=True)
    paths = [path for path in listing.stdout.decode().split("\0") if (ROOT / path).is_file()]
    assert "README.md" in paths
    named = [p for p in paths if holds_a_name(p.encode()) or holds_a_name((ROOT / p).read_bytes())]
    assert named == []


def test_the_hands_file_holds_no_name(recorded_hands, holds_a_name):
    assert not holds_a_name(hands_path().read_bytes())


@pytest.mark.django_db
def test_no_page_holds_a_name(client, recorded_hands, holds_a_name):
    pages = {
        address: client.get(address, follow=True)
        for address in plain_addresses(get_resolver().url_patterns)
    }
    assert pages["/"].status_code == 200
    assert [address for address, page in pages.items() if holds_a_name(page.getvalue())] == []

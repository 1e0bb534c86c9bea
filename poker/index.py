"""data/index.json: the name, size and SHA-256 of each data file, so that none is used damaged."""

import hashlib
import json
from pathlib import Path
from typing import TypedDict

from poker.shipped import DATA

INDEX = DATA / "index.json"


class Entry(TypedDict):
    file: str
    size: int
    sha256: str
    shipped: bool  # False for a file that each installation builds for itself


class DamagedFile(Exception):  # noqa: N818
    """A file is missing, or is not the one that its index describes."""


def entry(key: str) -> Entry:
    found: Entry = json.loads(INDEX.read_bytes())["files"][key]
    return found


def describe(name: str, content: bytes, shipped: bool = True) -> Entry:
    sha256 = hashlib.sha256(content).hexdigest()
    return Entry(file=name, size=len(content), sha256=sha256, shipped=shipped)


def read_checked(path: Path, expected: Entry) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise DamagedFile(f"{path.name} cannot be read: {error.strerror}.") from error
    found = describe(path.name, content)
    if (found["size"], found["sha256"]) != (expected["size"], expected["sha256"]):
        raise DamagedFile(f"{path.name} is damaged: it does not match its recorded size and hash.")
    return content


def read_shipped(key: str) -> bytes:
    expected = entry(key)
    return read_checked(DATA / expected["file"], expected)


def record(key: str, name: str, content: bytes, shipped: bool = True) -> None:
    """Enter a regenerated file in the index and, if it ships, write it into data/."""
    if shipped:
        (DATA / name).write_bytes(content)
    files = json.loads(INDEX.read_bytes())["files"] | {key: describe(name, content, shipped)}
    INDEX.write_text(json.dumps({"files": dict(sorted(files.items()))}, indent=2) + "\n")

"""What may be in the wheel, and what must be. Each check yields a sentence for each fault."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from zipfile import ZipFile

Files = Mapping[str, bytes]

DATA = "poker/bundled/data/"
STATIC = "poker/bundled/static/"
TEMPLATES = "poker/bundled/templates/"
# Each folder with an index.json, and the key in it under which its files are described.
INDEXES = {"agents/": "agents", DATA: "files"}

_FOLDERS = r"(?:[\w-]+/)*"
ALLOWED = [
    r"(?:matiz_site|drills|table|realhands|agents|poker(?!/bundled/))/(?:\w+/)*\w+\.py",
    r"poker/engine/[\w/]+\.[\w-]+\.(?:so|pyd)",
    rf"{STATIC}{_FOLDERS}[\w-]+\.(?:css|js|min\.js|svg|png)",
    rf"{STATIC}vendor/\w+-LICENSE\.txt",
    rf"{TEMPLATES}{_FOLDERS}[\w-]+\.(?:html|js|toml)",
    rf"{TEMPLATES}check/report\.txt",
    r"matiz-[\w.]+\.dist-info/(?:METADATA|RECORD|WHEEL|licenses/LICENSE)",
    r"matiz-[\w.]+\.dist-info/(?:entry_points|top_level)\.txt",
]
FOR_TESTING = re.compile(r"(?:^|/)(?:tests?|conftest|fixtures?)[/_.-]|[_.]test\.\w+$")

_ASSET = re.compile(r"""\bstatic\(\s*['"]([^'"]+)['"]\s*\)""")
_STYLE_URL = re.compile(r"""\burl\(\s*['"]?(?!data:|#)([^'")]+)""")
_INCLUDED = re.compile(r"""{%-?\s*(?:extends|include|import|from)\s+['"]([^'"]+\.\w+)['"]""")
_RENDERED = re.compile(r'"([\w/-]+\.html)"')
_CITATION = re.compile(rb"\b10\.\d{4,}/")  # a DOI


def read(wheel: Path) -> Files:
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def faults(files: Files, program_name: str) -> Iterator[str]:
    indexed = set()
    for folder, key in INDEXES.items():
        indexed.add(f"{folder}index.json")
        try:
            for entry in json.loads(files[f"{folder}index.json"])[key].values():
                yield from _entry_faults(files, folder, entry)
                if entry["shipped"]:
                    indexed.add(folder + entry["file"])
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            yield f"{folder}index.json is missing or malformed ({error!r})."
    yield from _strays(files, indexed)
    yield from _unmet_needs(files)
    yield from _mentions(files, program_name)


def _entry_faults(files: Files, folder: str, entry: Mapping[str, Any]) -> Iterator[str]:
    name = entry["file"]
    path = folder + name
    if not re.fullmatch(r"\w[\w-]*\.\w+", name):
        yield f"{folder}index.json names {name!r}, which is not a plain file in its own folder."
        return
    # Weights are always named by hash; a data file may be.
    hashed = folder == "agents/" or re.search(r"-[0-9a-f]{8}\.", name)
    if hashed and f"-{entry['sha256'][:8]}." not in name:
        yield f"{path} is not named after its hash, {entry['sha256'][:8]}."
    if not entry["shipped"]:
        return
    if path not in files:
        yield f"{path} is in the index but not in the wheel."
    elif len(files[path]) != entry["size"]:
        yield f"{path} is not the size that its index gives."
    elif hashlib.sha256(files[path]).hexdigest() != entry["sha256"]:
        yield f"{path} does not have the hash that its index gives."


def _strays(files: Files, indexed: set[str]) -> Iterator[str]:
    for path in files:
        listed = path in indexed or any(re.fullmatch(pattern, path) for pattern in ALLOWED)
        if not listed or FOR_TESTING.search(path):
            yield f"{path} is not on the allow-list."


def _unmet_needs(files: Files) -> Iterator[str]:
    """Names that are written out. Those that are worked out are left to the tour."""
    for path, content in files.items():
        text, needs = content.decode(errors="replace"), []
        if path.startswith(TEMPLATES) or path.endswith(".py"):
            templates = (_RENDERED if path.endswith(".py") else _INCLUDED).findall(text)
            needs = [TEMPLATES + name for name in templates]
            needs += [STATIC + name for name in _ASSET.findall(text)]
        elif path.endswith(".css"):
            folder = posixpath.dirname(path)
            needs = [posixpath.normpath(f"{folder}/{name}") for name in _STYLE_URL.findall(text)]
        for need in sorted(set(needs) - files.keys()):
            yield f"{path} needs {need}, which is not shipped."


def _mentions(files: Files, program_name: str) -> Iterator[str]:
    name, cited = program_name.lower().encode(), False
    for path, content in files.items():
        for line in [path.encode(), *content.splitlines()]:
            if name not in line.lower():
                continue
            if not cited and _CITATION.search(line):
                cited = True
            else:
                yield f"{path} names the research program outside the one citation line."

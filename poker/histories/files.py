"""Hands from files, folders and zip files, a block at a time, so that memory stays flat."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from lzma import LZMAError
from pathlib import Path, PurePath
from typing import IO

from poker.histories.record import History, SetAside
from poker.histories.texts import cut, read_hand

BLOCK = 256 * 1024

_ZIP_MARK = b"PK\x03\x04"
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    LZMAError,
    EOFError,
    RuntimeError,
    ValueError,
    OSError,
)
_BAD_ZIP = "This zip file is damaged, or needs a password."


def read_histories(*paths: str | os.PathLike[str]) -> Iterator[History | SetAside]:
    """Every hand in these files, folders and zip files, in order.

    A hand that can't be read comes as a `SetAside`. A path that can't be opened raises `OSError`.
    """
    for path in files_under(*paths):
        with path.open("rb") as file:
            yield from read_file(file)


def files_under(*paths: str | os.PathLike[str]) -> Iterator[Path]:
    for path in map(Path, paths):
        if path.is_dir():
            inside = sorted(found for found in path.rglob("*") if found.is_file())
            yield from (found for found in inside if not _is_hidden(found.relative_to(path)))
        else:
            yield path


def read_file(file: IO[bytes]) -> Iterator[History | SetAside]:
    start = file.read(len(_ZIP_MARK))
    if start != _ZIP_MARK:
        yield from _read_stream(file, start)
        return
    try:
        with zipfile.ZipFile(file) as archive:
            for member in archive.infolist():
                if not member.is_dir() and not _is_hidden(PurePath(member.filename)):
                    with archive.open(member) as inside:
                        yield from _read_stream(inside)
    except _ZIP_FAULTS:
        yield SetAside("", _BAD_ZIP)


def unpacked_size(file: IO[bytes]) -> int:
    """The most bytes that `read_file` will read, found without unpacking any."""
    size = file.seek(0, os.SEEK_END)
    with suppress(*_ZIP_FAULTS), zipfile.ZipFile(file) as archive:
        size = max(size, sum(member.file_size for member in archive.infolist()))
    file.seek(0)
    return size


def _read_stream(file: IO[bytes], data: bytes = b"") -> Iterator[History | SetAside]:
    data += file.read(BLOCK)
    while data:
        following = file.read(BLOCK)
        texts, used = cut(data, more=bool(following))
        yield from map(read_hand, texts)
        data = data[used:] + following


def _is_hidden(path: PurePath) -> bool:
    """What an operating system leaves among a user's files."""
    return any(part.startswith((".", "__MACOSX")) for part in path.parts)

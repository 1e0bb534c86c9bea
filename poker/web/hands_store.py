"""The hands file in the state folder: loading it, importing it, and saying how it stands."""

import hashlib
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.files import locks

from poker import index
from poker.histories.recorded.archive import TIMEOUT, Progress, SourceError, phh_files
from poker.histories.recorded.hands import RecordedHands
from poker.histories.recorded.importer import build_file

INDEX_KEY = "realhands"
COMMAND = "matiz import_hands"

logger = logging.getLogger(__name__)


class State(StrEnum):
    READY = "ready"
    UNDER_WAY = "under way"
    MISSING = "missing"
    CORRUPT = "corrupt"


class Status(NamedTuple):
    state: State
    message: str  # fit for any visitor: it gives away no path or address


_MESSAGES = {
    State.READY: "The recorded hands are ready.",
    State.UNDER_WAY: "The recorded hands are being imported. This takes under a minute.",
    State.MISSING: f"The recorded hands have not been imported. Run “{COMMAND}” to get them.",
    State.CORRUPT: f"The file of recorded hands is damaged. Run “{COMMAND}” to get it again.",
}


class HandsUnavailableError(Exception):
    def __init__(self, state: State) -> None:
        self.status = Status(state, _MESSAGES[state])
        super().__init__(self.status.message)


def hands_path() -> Path:
    return Path(settings.MATIZ_HOME, index.entry(INDEX_KEY)["file"])


def load_hands() -> RecordedHands:
    """The hands, checked against the index once a process. Raises HandsUnavailableError."""
    path = hands_path()
    try:
        return _load(path)
    except (OSError, index.DamagedFile) as error:
        absent = State.CORRUPT if path.exists() else State.MISSING
        raise HandsUnavailableError(State.UNDER_WAY if is_importing() else absent) from error


def hands_status() -> Status:
    """The same answer in every worker, whichever process is importing."""
    try:
        load_hands()
    except HandsUnavailableError as error:
        return error.status
    return Status(State.READY, _MESSAGES[State.READY])


def import_hands(source: str, progress: Progress, timeout: float = TIMEOUT) -> Path:
    """Build the file from the source. On a SourceError, the file in place is left as it was."""
    with _import_lock():
        return _import(source, progress, timeout)


def import_in_background() -> threading.Thread:
    """Start an import from the configured source, unless the file is already there and sound."""
    thread = threading.Thread(target=_import_if_needed, name="import hands", daemon=True)
    thread.start()
    return thread


def _import_if_needed() -> None:
    source = settings.MATIZ_HANDS_SOURCE
    try:
        if hands_status().state is State.READY:
            return
        with _import_lock():
            # Another worker may have finished while this one waited for the lock.
            if hands_status().state is not State.READY:
                _import(source, _give_way, TIMEOUT)
    except (SourceError, OSError) as error:
        logger.warning(
            "Could not import the recorded hands from %s. %s All but Real hands works without "
            "them; run “%s” to try again.",
            *(source, error, COMMAND),
        )


def _give_way(unit: str, done: int, total: int | None) -> None:
    """Let a waiting request have the interpreter now, not at the end of this thread's turn."""
    time.sleep(0)


def _import(source: str, progress: Progress, timeout: float) -> Path:
    content = build_file(phh_files(source, progress, timeout), progress)
    digest = hashlib.sha256(content).hexdigest()
    if digest != index.entry(INDEX_KEY)["sha256"]:
        raise SourceError(
            f"Its hands are not the ones in Matiz's index: they make {len(content):,} bytes "
            f"with SHA-256 {digest}."
        )
    path = hands_path()
    draft = path.with_suffix(".part")  # the lock keeps it to one writer
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return path


@cache
def _load(path: Path) -> RecordedHands:
    return RecordedHands(index.read_checked(path, index.entry(INDEX_KEY)))


def _lock_path() -> Path:
    return Path(settings.MATIZ_HOME, "realhands.lock")


@contextmanager
def _import_lock() -> Iterator[None]:
    """The system drops this lock when its process dies, so "under way" never goes stale."""
    _lock_path().parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with _lock_path().open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield


def is_importing() -> bool:
    try:
        with _lock_path().open("rb") as file:
            return not locks.lock(file, locks.LOCK_SH | locks.LOCK_NB)
    except OSError:
        return False

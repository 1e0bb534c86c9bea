"""The state folder: the one place where Matiz writes."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


def folder(chosen: str) -> Path:
    """The chosen folder, else the user's own. It is made if need be, for its owner alone."""
    home = Path(chosen or platformdirs.user_data_dir("matiz", False)).expanduser().absolute()
    try:
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise unusable(home, error) from error
    return home


def secret_key(home: Path) -> str:
    """The folder's secret key, made if it has none, and readable by its owner alone."""
    path = home / "secret-key"
    try:
        with suppress(FileNotFoundError):
            if key := _key_in(path):  # without writing, for a folder that is read-only or full
                return key
        path.touch(mode=0o600)
        with path.open("a") as file:
            locks.lock(file, locks.LOCK_EX)  # workers that start together agree on one key
            if not _key_in(path):
                path.chmod(0o600)
                file.write(secrets.token_urlsafe(50))
                file.flush()
                os.fsync(file.fileno())
        return _key_in(path)
    except OSError as error:
        raise unusable(home, error) from error


def _key_in(path: Path) -> str:
    return path.read_text(errors="replace").strip()


def unusable(home: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Matiz cannot use its state folder {home}: {error.strerror}. "
        "Set MATIZ_HOME to a folder that it may write to, with room to spare."
    )

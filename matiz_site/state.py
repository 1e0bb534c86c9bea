"""The state folder: the one place where Matiz writes."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def folder(chosen: str) -> Path:
    """The chosen folder, else the user's own. It is made if need be, for its owner alone."""
    home = Path(chosen or platformdirs.user_data_dir("matiz", False)).expanduser().absolute()
    try:
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise unusable(home, error) from error
    return home


def secret_key(home: Path) -> str:
    """The folder's secret key, made on first use and readable by its owner alone."""
    path = home / "secret-key"
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile("w", dir=home) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                # Linking never overwrites, so workers that start together agree on one key.
                with suppress(FileExistsError):
                    path.hardlink_to(draft.name)
        return path.read_text().strip()
    except OSError as error:
        raise unusable(home, error) from error


def unusable(home: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Matiz cannot use its state folder {home}: {error.strerror}. "
        "Set MATIZ_HOME to a folder that it may write to, with room to spare."
    )

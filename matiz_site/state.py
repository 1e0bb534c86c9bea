"""The state folder: the one place where Matiz writes."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def secret_key(home: Path) -> str:
    """The folder's secret key, made on first use and readable by its owner alone."""
    path = home / "secret-key"
    try:
        if not path.exists():
            home.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.NamedTemporaryFile("w", dir=home) as draft:
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                # Linking never overwrites, so workers that start together agree on one key.
                with suppress(FileExistsError):
                    path.hardlink_to(draft.name)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Matiz cannot use its state folder {home}: {error.strerror}. "
            "Set MATIZ_HOME to a folder that it may write to."
        ) from error

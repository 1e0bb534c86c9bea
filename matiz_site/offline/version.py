"""The version of what browsers keep offline: a hash of everything that goes into it."""

import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django.apps import apps
from django.utils.crypto import salted_hmac

from poker import shipped

# Code and data count as well as templates and assets, since they write the figures on kept pages.
_SOURCES = ("*.py", "index.json")


@cache
def current() -> str:
    own_apps = [app for app in apps.get_app_configs() if not app.name.startswith("django.")]
    files = [*shipped.STATIC.rglob("*"), *shipped.TEMPLATES.rglob("*"), shipped.DATA / "index.json"]
    files += [path for app in own_apps for name in _SOURCES for path in Path(app.path).rglob(name)]
    # Kept rounds are signed, so under another secret key their answers would all be refused.
    return salted_hmac("offline version", _digests(files), algorithm="sha256").hexdigest()[:16]


def _digests(paths: Iterable[Path]) -> bytes:
    """The same for the same contents, wherever they are installed."""
    files = (path for path in paths if path.is_file())
    return b"".join(sorted(hashlib.sha256(file.read_bytes()).digest() for file in files))

"""What must be ready before the first request: the database and the hashed static files."""

import hashlib
from pathlib import Path

import django
from django.conf import settings
from django.core.files import locks
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import connections

from poker import shipped


def prepared_application() -> WSGIHandler:
    """The WSGI application, on a state folder that may be new or from an older version."""
    django.setup(set_prefix=False)
    settings.MATIZ_HOME.mkdir(parents=True, exist_ok=True, mode=0o700)
    with (settings.MATIZ_HOME / "startup.lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)  # workers that start together take turns
        call_command("migrate", interactive=False, verbosity=0)
        collect_static()
    connections.close_all()  # a host may fork next, and a connection cannot be shared
    return WSGIHandler()


def collect_static() -> None:
    """Collect only after a change, since collecting rewrites files that others may be serving."""
    stamp = Path(settings.STATIC_ROOT, "collected.txt")
    fingerprint = _fingerprint(shipped.STATIC)
    if not stamp.exists() or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(fingerprint)


def _fingerprint(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(bytes(path.relative_to(folder)) + path.read_bytes())
    return digest.hexdigest()

"""Reading settings from the environment. Every refusal names the variable and what it takes.

django-environ reads only the database URL: its other readers take a misspelt switch for "off", and
a secret that starts with `$` for the name of another variable.
"""

import os
import re
from importlib.util import find_spec
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured

SHORTEST_SECRET_KEY = 50
_SWITCH = dict.fromkeys(["1", "true", "yes", "on"], True)
_SWITCH |= dict.fromkeys(["0", "false", "no", "off"], False)
_PUBLIC_NEEDS = {
    "MATIZ_HOSTS": "the site's host names, such as poker.example.org",
    "MATIZ_PROXIES": "how many proxies stand in front of Matiz, usually 1",
    "MATIZ_SECRET_KEY": f"at least {SHORTEST_SECRET_KEY} random characters, kept secret",
}


def text(name: str) -> str:
    """An empty variable counts as unset, as hosts' control panels often leave one."""
    return os.environ.get(name, "").strip()


def whole_number(name: str, default: int) -> int:
    if not re.fullmatch(r"[0-9]{0,9}", text(name)):
        raise ImproperlyConfigured(f"{name} must be a whole number, not “{text(name)}”.")
    return int(text(name) or default)


def switch(name: str, default: bool) -> bool:
    if text(name) and text(name).lower() not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not “{text(name)}”.")
    return _SWITCH.get(text(name).lower(), default)


def host_names(name: str) -> list[str]:
    """Names parted by commas or spaces. A pasted address loses its scheme, port and path."""
    pasted = text(name).lower().replace(",", " ").split()
    return [re.sub(r"^\w+://|(:\d+)?(/.*)?$", "", host) for host in pasted]


def postgresql(name: str) -> dict[str, Any]:
    if not text(name).startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(f"{name} must start with postgresql://. Unset it for SQLite.")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured(
            f"{name} needs a driver: install Matiz with its [postgres] extra."
        )
    try:
        database: dict[str, Any] = environ.Env.db_url_config(text(name))
    except ValueError:  # its own message may quote the password
        raise ImproperlyConfigured(
            f"{name} cannot be read. Percent-encode any punctuation in its password."
        ) from None
    # Without a timeout, a server that has gone quiet holds every worker.
    options = {"connect_timeout": 5, **database.get("OPTIONS", {})}
    # A pooler such as PgBouncer keeps nothing from one transaction to the next, cursors included.
    return database | {"OPTIONS": options, "DISABLE_SERVER_SIDE_CURSORS": True}


def require_public_settings() -> None:
    faults = [f"Set {name} to {what}." for name, what in _PUBLIC_NEEDS.items() if not text(name)]
    if not (text("MATIZ_HOME") or text("DATABASE_URL")):  # many hosts wipe the default folder
        faults.append("Set MATIZ_HOME to a folder that outlasts a restart, or set DATABASE_URL.")
    key = text("MATIZ_SECRET_KEY")
    if key and (len(key) < SHORTEST_SECRET_KEY or len(set(key)) < 5):
        faults.append(f"MATIZ_SECRET_KEY must be {_PUBLIC_NEEDS['MATIZ_SECRET_KEY']}.")
    if switch("MATIZ_DEBUG", False):
        faults.append("Unset MATIZ_DEBUG: it shows the settings to any visitor.")
    if faults:
        private = "(For plain HTTP on a private network, set MATIZ_HTTPS=off instead.)"
        raise ImproperlyConfigured("\n".join(["A public host cannot start.", *faults, private]))

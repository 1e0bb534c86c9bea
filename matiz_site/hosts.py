"""Which host names Matiz answers at."""

import re

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.request import split_domain_port

# An IP address, a machine's bare name, or a name under a suffix that public DNS never serves.
_LOCAL = re.compile(r"[0-9.]+|\[.+\]|[^.]+|.+\.(?:local|localhost|lan|home|home\.arpa|internal)")
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def answer_local_network() -> None:
    """Allow every name that other devices may use, which ALLOWED_HOSTS has no pattern for.

    A public name stays refused, or any web page could point its own at this machine and use Matiz
    from a visitor's browser (DNS rebinding).
    """
    settings.ALLOWED_HOSTS = ["*"]
    settings.MATIZ_LOCAL_HOSTS_ONLY = True


def is_for_us(request: HttpRequest) -> bool:
    try:
        name, _ = split_domain_port(request.get_host())
    except DisallowedHost:
        return False
    return not settings.MATIZ_LOCAL_HOSTS_ONLY or _LOCAL.fullmatch(name) is not None


def is_on_this_machine(request: HttpRequest) -> bool:
    """Whether the visitor's address for Matiz is one that no other device could use."""
    return split_domain_port(request.get_host())[0] in LOOPBACK

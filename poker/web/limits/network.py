"""Which network a request came from."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def network_of(request: HttpRequest) -> str:
    """The client's IPv4 address or, since one IPv6 customer holds a whole /64, that network.

    Each proxy appends the address that called it to X-Forwarded-For. Only the last MATIZ_PROXIES
    entries are theirs; a client can write any before those.
    """
    peer: str = request.META.get("REMOTE_ADDR", "")
    chain = [*request.headers.get("X-Forwarded-For", "").split(","), peer]
    client = (
        chain[-1 - settings.MATIZ_PROXIES].strip() if len(chain) > settings.MATIZ_PROXIES else ""
    )
    without_port = split_domain_port(client)[0].strip("[]")  # some proxies add the client's port
    for text in (client, without_port, peer):
        with suppress(ValueError):
            address = ip_address(text)
            if isinstance(address, IPv6Address):
                return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
            return str(address)
    return peer  # a Unix socket has no address

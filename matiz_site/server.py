"""waitress, fitted to the machine: the files that it may open, and the signals that stop it."""

import signal
import sys
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

THREADS = 12
MOST_CONNECTIONS = 500  # each browser in a classroom holds up to six
FILES_A_CONNECTION = 2  # its socket, and an asset or a buffer
OTHER_FILES = 32 + 4 * THREADS  # mostly each thread's database
SPARE_CONNECTIONS = 8
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class _Channel(HTTPChannel):
    """Near the limit a new connection ends the longest idle one, so idlers shut nobody out."""

    def add_channel(self, map: Any = None) -> None:
        everything = self._map.values()  # type: ignore[attr-defined]
        if len(everything) >= self.adj.connection_limit - SPARE_CONNECTIONS:
            channels = [each for each in everything if isinstance(each, _Channel)]
            idle = [each for each in channels if not (each.requests or each.will_close)]
            if idle:
                min(idle, key=lambda each: each.last_activity).will_close = True
        super().add_channel(map)


class WebServer:
    def __init__(self, application: WSGIHandler, host: str, port: int) -> None:
        """Raises OSError or ValueError if it cannot listen there."""
        settings.MATIZ_QUEUE_PLACES = THREADS - 4
        sockets: dict[int, Any] = {}
        self._waitress = create_server(
            application,
            map=sockets,
            host=host,
            port=port,
            threads=THREADS,
            # Above Matiz's own limit, so that its page explains all but absurd sizes.
            max_request_body_size=4 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
            connection_limit=_room_for_connections(),
            asyncore_use_poll=True,
            clear_untrusted_proxy_headers=not settings.MATIZ_PROXIES,
        )
        listeners = [each for each in sockets.values() if isinstance(each, BaseWSGIServer)]
        for listener in listeners:
            listener.channel_class = _Channel
        self.port = int(listeners[0].getsockname()[1])  # for port 0, the one that the system chose

    def run(self) -> None:
        """Serve until told to stop, then finish the requests in hand and return."""
        for stop in STOP_SIGNALS:
            if signal.getsignal(stop) is not signal.SIG_IGN:  # as under nohup
                signal.signal(stop, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            self._waitress.run()


def _room_for_connections() -> int:
    """Raise the limit on open files as far as is needed and allowed, and keep within it."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    needed = OTHER_FILES + FILES_A_CONNECTION * MOST_CONNECTIONS
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, most = (needed if limit == resource.RLIM_INFINITY else limit for limit in limits)
    if files < needed:
        files = min(needed, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, limits[1]))
    room = (files - OTHER_FILES) // FILES_A_CONNECTION
    return max(2 * SPARE_CONNECTIONS, min(room, MOST_CONNECTIONS))

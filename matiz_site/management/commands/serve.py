"""`matiz serve`: prepare the state folder, then serve on waitress."""

from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from waitress.server import MultiSocketServer, create_server

from matiz_site import environment, hosts
from matiz_site.startup import prepared_application
from poker import engine
from poker.web.hands_store import import_in_background

EVERY_INTERFACE = ("0.0.0.0", "::")
THREADS = 12


class Command(BaseCommand):
    help = "Prepare the database and static files, then serve Matiz."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other devices on the network in"
        )
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number up to 65535, not {port}.")
        name = f"[{host}]" if ":" in host else host
        if not environment.text("MATIZ_HOSTS"):
            if host in EVERY_INTERFACE:
                hosts.answer_local_network()
            else:
                settings.ALLOWED_HOSTS.append(name)

        settings.MATIZ_QUEUE_PLACES = THREADS - 4
        application = prepared_application()
        try:
            server = create_server(
                application,
                host=host,
                port=port,
                threads=THREADS,
                # Above Matiz's own limit, so that its page explains all but absurd sizes.
                max_request_body_size=4 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
                connection_limit=500,  # each browser in a classroom holds up to six
                asyncore_use_poll=True,
                clear_untrusted_proxy_headers=not settings.MATIZ_PROXIES,
            )
        except (OSError, ValueError) as error:
            raise CommandError(
                f"Matiz cannot listen on {name}:{port} ({error}). Try another --host or --port."
            ) from error

        if not isinstance(server, MultiSocketServer):
            port = int(server.getsockname()[1])  # for --port 0, the one that the system chose
        mode = "compiled" if engine.COMPILED else "not compiled, so counting is slower"
        self.stdout.write(f"The engine is {mode}. State is kept in {settings.MATIZ_HOME}.")
        self.stdout.write(f"Matiz is at http://{name}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
        import_in_background()
        with suppress(KeyboardInterrupt):
            server.run()

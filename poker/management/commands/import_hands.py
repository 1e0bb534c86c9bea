from contextlib import ExitStack
from typing import Any, NoReturn

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from poker.histories.recorded.archive import TIMEOUT, SourceError
from poker.histories.recorded.hands import HANDS
from poker.web.hands_store import import_hands, is_importing


class Command(BaseCommand):
    help = "Get the 10,000 recorded hands from their publisher's archive."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "source",
            nargs="?",
            metavar="PATH_OR_URL",
            help="a .tar.gz, .zip or folder (default: MATIZ_HANDS_SOURCE, else the public address)",
        )
        parser.add_argument(
            "--timeout", type=float, default=TIMEOUT, help="seconds allowed for a download"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        source = (options["source"] or settings.MATIZ_HANDS_SOURCE).strip()
        if not options["timeout"] > 0:
            raise CommandError("The time-out must be more than 0 seconds.")
        if is_importing():
            self.stderr.write("Waiting for another process, which is importing the hands.")
        bars: dict[str, tqdm[NoReturn]] = {}
        stack = ExitStack()

        def progress(unit: str, done: int, total: int | None) -> None:
            if unit not in bars:
                stack.close()
                quiet = options["verbosity"] == 0
                bar = tqdm(desc=unit, total=total, unit="", unit_scale=True, disable=quiet)
                bars[unit] = stack.enter_context(bar)
            bars[unit].update(done)

        try:
            with stack:
                path = import_hands(source, progress, options["timeout"])
        except SourceError as error:
            raise CommandError(f"Could not import the hands from {source}. {error}") from error
        except OSError as error:
            raise CommandError(f"Could not write to the state folder: {error}") from error
        self.stdout.write(f"Wrote {HANDS:,} hands to {path}")

"""`matiz backup FILE`: a whole copy of the SQLite database, safe to take while it is in use."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django import db
from django.core.management.base import BaseCommand, CommandError

from poker.display.formats import counted
from poker.models import Player


class Command(BaseCommand):
    help = "Copy the SQLite database to a new file, while Matiz runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if db.connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. Back PostgreSQL up with pg_dump.")
        # This fails on a wrong MATIZ_HOME, before an empty copy is made.
        players = Player.objects.count()
        try:
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot make {file}: {error.strerror}.") from error
        try:
            with db.connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(file.absolute())])
        except db.Error as error:
            file.unlink()
            raise CommandError(f"Cannot copy the database to {file}: {error}.") from error
        self.stdout.write(f"Copied {counted(players, 'player')} to {file}.")

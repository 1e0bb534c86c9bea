"""Pruning, backing up and restoring."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from poker.models import Player


@pytest.fixture
def away(db):
    """Makes players, each away for so many days, and returns a function for who is left."""
    today = timezone.localdate()
    for number, days in enumerate([0, 30, 31, 365, *[366] * 45]):
        Player.objects.create(token_hash=str(number), last_seen=today - timedelta(days=days))
    return lambda: sorted({(today - player.last_seen).days for player in Player.objects.all()})


def test_pruning_deletes_only_players_whose_cookie_has_expired(away, capsys):
    call_command("prune_players")
    assert away() == [0, 30, 31, 365]
    assert capsys.readouterr().out == "Deleted 45 players away for over 365 days.\n"


def test_pruning_takes_another_age(away):
    call_command("prune_players", days=30)
    assert away() == [0, 30]


def test_a_dry_run_deletes_nothing(away, capsys):
    call_command("prune_players", dry_run=True)
    assert Player.objects.count() == 49
    assert capsys.readouterr().out.startswith("Would delete 45 players")


@pytest.mark.parametrize("days", [0, -1, 10**9])
def test_pruning_refuses_an_absurd_age(days):
    with pytest.raises(CommandError, match="--days"):
        call_command("prune_players", days=days)


def test_a_backup_of_a_database_in_use_restores_as_the_manual_says(matiz, tmp_path):
    home, copy = tmp_path / "home", tmp_path / "it's a copy.sqlite3"
    matiz("migrate", "poker")
    with closing(sqlite3.connect(home / "matiz.sqlite3", isolation_level=None)) as in_use:
        # While this stays open, the row is only in the write-ahead log, which a plain copy misses.
        in_use.execute(
            "INSERT INTO poker_player (token_hash, preferences, created, last_seen) "
            "VALUES ('a', '{}', '2020-01-01', '2020-01-01')"
        )
        assert matiz("backup", copy).stdout == f"Copied 1 player to {copy}.\n"

    for file in home.glob("matiz.sqlite3*"):
        file.unlink()
    shutil.copy(copy, home / "matiz.sqlite3")
    assert matiz("prune_players", "--dry-run").stdout.startswith("Would delete 1 player ")

    before = copy.read_bytes()
    assert "File exists" in matiz("backup", copy).stderr
    assert copy.read_bytes() == before

"""However Matiz is asked to stop, it stops quietly and leaves one whole database file."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.conftest import NO_HANDS
from tools.regular import Regular
from tools.servers import Server, environment

INTERRUPTED = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # as in a terminal
module = sys.argv.pop(1)
sys.addaudithook(
    lambda event, details: event == "import" and details[0] == module
    and signal.raise_signal(signal.SIGINT)
)
from matiz_site.command import main
main()
"""


@pytest.mark.parametrize("workers", [0, 2], ids=["waitress", "gunicorn"])
def test_after_sigterm_the_database_file_alone_holds_every_answer(tmp_path, workers):
    with Server(tmp_path / "home", workers, NO_HANDS) as server:
        player = Regular([server.port], seed=0)
        for _ in range(5):
            player.drill()
        server.process.terminate()
        server.process.wait(60)
    copy = shutil.copy(tmp_path / "home" / "matiz.sqlite3", tmp_path)
    with closing(sqlite3.connect(copy)) as database:
        (stored,) = database.execute("SELECT count(*) FROM drills_answer").fetchone()
    assert stored == len(player.acknowledged.answers) > 0
    assert "Traceback" not in "".join(server.log)


@pytest.mark.parametrize(
    ("command", "loading"), [("serve", "django"), ("serve", "waitress"), ("import_hands", "tqdm")]
)
def test_ctrl_c_while_it_starts_prints_nothing(tmp_path, command, loading):
    stopped = subprocess.run(
        [sys.executable, "-c", INTERRUPTED, loading, command],
        cwd=Path(__file__).parents[2],
        env=environment(tmp_path, NO_HANDS),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert stopped.stderr == ""
    assert stopped.returncode in (-signal.SIGINT, 128 + signal.SIGINT)

"""Behind a real PgBouncer in transaction mode. These run with `pytest -p tests.postgres`."""

import json
import os
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection

from tests.hosting.conftest import NO_HANDS, PUBLIC, needs
from tools.regular import Regular
from tools.servers import LOOPBACK, Server

pytestmark = [
    needs("pgbouncer"),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL"),
    pytest.mark.django_db(transaction=True),
]

DATABASE = "matiz_pooled"
CONFIGURATION = """
[databases]
{name} = host={info.host} port={info.port} user={info.user} password={info.password}
[pgbouncer]
listen_addr = {address}
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
"""


def sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.description and cursor.fetchall()


@pytest.fixture
def pooled(tmp_path):
    """The settings for an empty database behind the pooler."""
    sql(f"CREATE DATABASE {DATABASE}")
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]
    file, info = tmp_path / "pgbouncer.ini", connection.connection.info
    file.write_text(CONFIGURATION.format(name=DATABASE, info=info, address=LOOPBACK, port=port))
    unprivileged = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
    with subprocess.Popen(["pgbouncer", "--quiet", *unprivileged, file]) as pooler:
        while pooler.poll() is None:
            with suppress(OSError), socket.create_connection((LOOPBACK, port)):
                break
            time.sleep(0.05)
        url = f"postgresql://matiz@{LOOPBACK}:{port}/{DATABASE}"
        yield NO_HANDS | {"DATABASE_URL": url, "MATIZ_SECRET_KEY": PUBLIC["MATIZ_SECRET_KEY"]}
        pooler.terminate()
    sql(f"DROP DATABASE {DATABASE} WITH (FORCE)")


def test_machines_start_together_leave_no_lock_and_export_whole(pooled, tmp_path):
    first, second = (Server(tmp_path / name, 0, pooled) for name in "ab")
    second.start()
    try:
        with first:
            second.wait()
            assert sql("SELECT * FROM pg_locks WHERE locktype = 'advisory'") == []
            player = Regular([first.port, second.port], seed=0)
            for _ in range(3):
                player.drill()
            with ThreadPoolExecutor(4) as pool:
                exports = list(pool.map(player.get, ["/progress/export/"] * 20))
    finally:
        second.kill()
    counts = {len(json.loads(export.text)["drills"]["answers"]) for export in exports}
    assert counts == {len(player.acknowledged.answers)}

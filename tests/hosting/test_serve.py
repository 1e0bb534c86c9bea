"""`matiz serve`, as a real process on a new state folder."""

import os
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from poker import engine

MANAGE = Path(__file__).parents[2] / "manage.py"


def serve(home, port):
    environment = {"MATIZ_HANDS_SOURCE": str(home / "absent"), **os.environ}
    environment |= {"MATIZ_HOME": str(home), "DJANGO_SETTINGS_MODULE": "matiz_site.settings"}
    environment |= {"DATABASE_URL": "", "MATIZ_DEBUG": "0"}
    command = [sys.executable, MANAGE, "serve", "--port", str(port)]
    return subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The port, and what the server said on starting."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with serve(tmp_path_factory.mktemp("home") / "new", port) as server:
        said = ""
        while "Matiz is at" not in said and (line := server.stdout.readline()):
            said += line
        yield port, said
        server.terminate()


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def test_start_up_says_where_it_is_and_which_engine_runs(served):
    port, said = served
    assert f"http://127.0.0.1:{port}/" in said
    assert ("engine is compiled" in said) == engine.COMPILED


def test_the_first_page_and_its_assets_come_to_under_70_kb(served):
    port, _ = served
    page = get(port, "/check/")[1].decode()
    assert "54.4%" in page
    paths = {"/check/", *re.findall(r'"(/static/[^"]+\.(?:css|js|svg))"', page)}
    replies = [get(port, path, **{"Accept-Encoding": "gzip"}) for path in paths]
    assert {status for status, _ in replies} == {200}
    assert sum(len(body) for _, body in replies) < 70_000


def test_a_name_that_was_not_allowed_is_refused(served):
    assert get(served[0], "/", Host="elsewhere.example")[0] == 400


def test_a_port_in_use_gets_a_message(served, tmp_path):
    with serve(tmp_path, served[0]) as second:
        said = second.communicate(timeout=60)[0]
    assert second.returncode == 1
    assert "Try another --host or --port" in said
    assert "Traceback" not in said

"""Real servers, started as the manual says."""

import json
import socket
import sys
import time
from contextlib import ExitStack

import pytest

from tests.hosting.conftest import NO_HANDS, PUBLIC, needs
from tools.servers import Server
from tools.tour import EXAMPLE
from tools.visitor import Visitor

UWSGI = f"uwsgi_python3{sys.version_info.minor}"  # as Debian names it
BEHIND_PROXY = {"Host": "poker.example.org", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize("workers", [0, 2], ids=["waitress", "gunicorn"])
def test_a_public_host_serves_from_a_fresh_state_folder(tmp_path, workers):
    with Server(tmp_path / "new", workers, PUBLIC | NO_HANDS) as server:
        visitor = Visitor(server.port, BEHIND_PROXY)
        page = visitor.get(EXAMPLE)
        assert (page.status, "54.4%" in page.text) == (200, True)
        assert page.headers["Strict-Transport-Security"] == "max-age=2592000"
        assert {visitor.get(asset).status for asset in page.markup.assets} == {200}

        plain = visitor.send("GET", "/", headers={"X-Forwarded-Proto": "http"})
        assert plain.headers["Location"] == "https://poker.example.org/"
    log = "".join(server.log)
    assert "GET /check/ 200" in log
    assert "Traceback" not in log


def test_a_wsgi_host_imports_the_hands_by_itself(tmp_path, hands_source):
    with Server(tmp_path, 1, {"MATIZ_HANDS_SOURCE": hands_source}) as server:
        visitor, deadline = Visitor(server.port), time.monotonic() + 180
        while json.loads(visitor.get("/healthz").text)["hands"] != "ready":
            assert time.monotonic() < deadline, server.log
            time.sleep(0.5)


@needs(UWSGI)
def test_uwsgi_without_threads_imports_the_hands_too(tmp_path, hands_source):
    uwsgi = [UWSGI, "--master", "--need-app", "--http-socket", "127.0.0.1:{port}"]
    uwsgi += ["--module", "matiz_site.wsgi", "--virtualenv", sys.prefix]
    with Server(tmp_path, settings={"MATIZ_HANDS_SOURCE": hands_source}, command=uwsgi) as server:
        assert json.loads(Visitor(server.port).get("/healthz").text)["hands"] == "ready"
    assert "threads support is disabled" in "".join(server.log)


@needs("prlimit")
@pytest.mark.parametrize("files", ["256:4096", "256:256"], ids=["soft limit", "hard limit"])
def test_idle_connections_shut_nobody_out(tmp_path, files):
    limited = Server(tmp_path, 0, NO_HANDS, wrapper=["prlimit", f"--nofile={files}"])
    with limited as server, ExitStack() as idlers:
        for _ in range(600):
            idlers.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        visitor = Visitor(server.port)
        page = visitor.get("/progress/")
        assert {page.status, *(visitor.get(asset).status for asset in page.markup.assets)} == {200}


@needs("prlimit")
def test_a_full_disk_stops_a_first_start_but_not_a_restart(tmp_path):
    full = ["prlimit", "--fsize=0"]
    with pytest.raises(RuntimeError, match="Set MATIZ_HOME to a folder") as refusal:
        Server(tmp_path, 0, NO_HANDS, wrapper=full).__enter__()
    assert "Traceback" not in str(refusal.value)

    with Server(tmp_path, 0, NO_HANDS):
        pass
    with Server(tmp_path, 0, NO_HANDS, wrapper=full) as server:
        visitor = Visitor(server.port)
        assert "54.4%" in visitor.get(EXAMPLE).text
        assert visitor.get("/check/?hero=15%25&villain=30%25&board=Qh7h2c").status == 200
        assert visitor.get("/healthz").status == 503
    assert "cannot use the database in MATIZ_HOME" in "".join(server.log)

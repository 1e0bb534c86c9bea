"""Real servers, started as the manual says."""

import json
import shutil
import time

import pytest

from tests.hosting.conftest import PUBLIC
from tools.servers import Server
from tools.tour import EXAMPLE
from tools.visitor import Visitor

BEHIND_PROXY = {"Host": "poker.example.org", "X-Forwarded-Proto": "https"}
NO_HANDS = {"MATIZ_HANDS_SOURCE": "no-such-archive"}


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


@pytest.mark.skipif(not shutil.which("prlimit"), reason="needs Linux's prlimit")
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

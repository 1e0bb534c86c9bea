"""`matiz serve`, with a stand-in for waitress so that nothing listens."""

from unittest import mock

import pytest
from django.core.management import call_command

from matiz_site.management.commands import serve


@pytest.fixture
def start(settings, monkeypatch, capsys):
    settings.ALLOWED_HOSTS, settings.MATIZ_LOCAL_HOSTS_ONLY = ["localhost"], False
    settings.MATIZ_COUNT_LIMIT = 6000
    for name in ("MATIZ_HOSTS", "MATIZ_COUNT_LIMIT"):
        monkeypatch.delenv(name, raising=False)
    server = mock.Mock(port=8123)
    for name in ("prepared_application", "import_in_background", "WebServer"):
        monkeypatch.setattr(serve, name, mock.Mock(return_value=server))

    def start(*arguments):
        call_command("serve", *arguments)
        return capsys.readouterr().out

    return start


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8000", 200),
        ("[fd00::7]:8000", 200),
        ("study:8000", 200),
        ("Study.local.", 200),
        ("study.home.arpa", 200),
        ("rebound.example", 400),
        ("192.168.1.20.rebound.example", 400),
        ("study.local.example", 400),
    ],
)
def test_on_every_interface_it_answers_only_at_local_names(start, client, host, status):
    start("--host", "0.0.0.0")
    assert client.get("/rankings/", headers={"Host": host}).status_code == status


def test_on_one_interface_it_answers_at_that_name(start, client):
    start("--host", "study.example")
    assert client.get("/rankings/", headers={"Host": "study.example"}).status_code == 200
    assert client.get("/rankings/", headers={"Host": "study"}).status_code == 400


def test_it_prints_the_port_that_the_system_chose(start):
    assert "http://127.0.0.1:8123/" in start("--port", "0")


@pytest.mark.parametrize(
    ("host", "proxies", "chosen", "limit"),
    [
        ("127.0.0.1", 0, "", 12_000),
        ("::1", 0, "", 12_000),
        ("127.0.0.1", 0, "6000", 6000),
        ("127.0.0.1", 1, "", 6000),
        ("0.0.0.0", 0, "", 6000),
    ],
)
def test_only_a_player_alone_gets_the_whole_process(
    start, settings, monkeypatch, host, proxies, chosen, limit
):
    settings.MATIZ_PROXIES = proxies
    monkeypatch.setenv("MATIZ_COUNT_LIMIT", chosen)
    start("--host", host)
    assert limit == settings.MATIZ_COUNT_LIMIT

"""Error pages, cache rules, the log and /healthz."""

import logging
from unittest import mock

import pytest
from django import db
from django.http import HttpResponse
from django.templatetags.static import static
from django.test import Client
from django.urls import path

from matiz_site import urls
from poker.index import DamagedFile
from poker.web.limits.refusal import OverLimitError
from tools.tour import EXAMPLE

FAILURES = {
    "bug": ZeroDivisionError("inner detail"),
    "constraint": db.IntegrityError("inner detail"),
    "full": db.OperationalError("inner detail"),
    "corrupt": db.DatabaseError("inner detail"),
    "damaged": DamagedFile("preflop.bin is damaged."),
    "limit": OverLimitError("too much", 61),
}


def fail(request, name):
    raise FAILURES[name]


urlpatterns = [path("fail/<name>", fail), path("form", lambda _: HttpResponse()), *urls.urlpatterns]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


def assert_designed(response, status, words):
    assert response.status_code == status
    assert words in response.text
    assert f"Error {status}" in response.text
    assert static("matiz.css") in response.text
    assert "inner detail" not in response.text
    assert "no-store" in response["Cache-Control"]
    assert "default-src 'self'" in response["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("address", "status", "words"),
    [
        ("/no/<such>/page", 404, "There is nothing here"),
        ("/check/?" + "a=1&" * 1001, 400, "could not be read"),
        ("/fail/limit", 429, "Try again in 2 minutes"),
        ("/fail/bug", 500, "The fault is in Matiz"),
        ("/fail/constraint", 500, "The fault is in Matiz"),
        ("/fail/full", 503, "Check a hand still works"),
        ("/fail/corrupt", 503, "Check a hand still works"),
        ("/fail/damaged", 503, "preflop.bin is damaged"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_each_error_has_a_designed_page(client, address, status, words):
    assert_designed(client.get(address), status, words)


def test_a_form_without_its_token_is_explained(client):
    assert_designed(client.post("/form"), 403, "reload the page")


def test_an_unknown_host_name_is_explained_to_visitor_and_operator(client, caplog):
    assert_designed(client.get("/", headers={"Host": "other.example"}), 400, "this host name")
    assert "'other.example'. If it is yours, add it to MATIZ_HOSTS" in caplog.text


def test_a_body_is_refused_only_past_the_limit(client):
    def post(size):
        return client.post("/check/", "x" * size, "application/x-www-form-urlencoded")

    assert post(1_000_000).status_code < 400
    assert_designed(post(1_000_001), 413, "the limit is 1,000,000 bytes")


def test_a_refusal_tells_htmx_what_to_say_and_when_to_retry(client):
    response = client.get("/fail/limit")
    assert response["Retry-After"] == "61"
    assert response["Matiz-Notice"] == str(FAILURES["limit"])


def test_hashed_assets_are_compressed_and_immutable(client):
    response = client.get(static("matiz.css"), headers={"Accept-Encoding": "gzip"})
    assert response["Content-Encoding"] == "gzip"
    assert "immutable" in response["Cache-Control"]


@pytest.mark.parametrize("address", ["/", EXAMPLE, "/rankings/"])
def test_public_pages_revalidate(client, address):
    first = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert (first["Cache-Control"], first["Content-Encoding"]) == ("no-cache", "gzip")
    assert client.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_the_log_has_a_line_a_request_and_no_cards_or_forged_lines(client, caplog):
    with caplog.at_level(logging.INFO, "matiz.requests"):
        client.get(EXAMPLE)
        client.get("/a%0Aforged")
    lines = [record.message for record in caplog.records if record.name == "matiz.requests"]
    assert [line.split()[:3] for line in lines] == [
        ["GET", "/check/", "200"],
        ["GET", "/a%0Aforged", "404"],
    ]


def test_a_fault_is_logged_with_its_traceback(client, caplog):
    client.get("/fail/bug")
    assert "ZeroDivisionError: inner detail" in caplog.text


@pytest.mark.django_db
def test_a_probe_is_answered_at_any_host_name_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "192.0.2.7:8000"})
    assert response.status_code == 200
    assert (
        response.json().items() >= {"status": "ok", "database": "ready", "agent": "ready"}.items()
    )
    assert "no-store" in response["Cache-Control"]


def test_a_probe_fails_without_the_database(client):
    with mock.patch.object(db.connection, "cursor", side_effect=db.OperationalError):
        response = client.get("/healthz")
    assert (response.status_code, response.json()["database"]) == (503, "unavailable")

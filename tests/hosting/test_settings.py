import os
import runpy
import stat
import traceback
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

import matiz_site.settings
from tests.hosting.conftest import PUBLIC
from tools.servers import environment


@pytest.fixture
def read(tmp_path):
    def read(**variables):
        with mock.patch.dict(os.environ, environment(tmp_path / "home", variables), clear=True):
            return runpy.run_path(matiz_site.settings.__file__)

    return read


def test_the_defaults_are_private_and_keep_their_key(read, tmp_path):
    first, second = read(), read()
    assert (first["DEBUG"], first["SECURE_SSL_REDIRECT"]) == (False, False)
    assert first["SECURE_PROXY_SSL_HEADER"] is None
    assert first["SECRET_KEY"] == second["SECRET_KEY"]
    assert stat.S_IMODE((tmp_path / "home" / "secret-key").stat().st_mode) == 0o600


def test_a_public_host_passes_djangos_deployment_checks(matiz):
    result = matiz("check", "--deploy", "--fail-level", "WARNING", **PUBLIC)
    assert result.stdout == "System check identified no issues (2 silenced).\n", result.stderr


def test_a_public_host_takes_its_key_as_written(read):
    assert read(**PUBLIC)["SECRET_KEY"] == PUBLIC["MATIZ_SECRET_KEY"]


@pytest.mark.parametrize("missing", PUBLIC)
def test_a_public_host_names_the_one_setting_it_lacks(read, missing):
    with pytest.raises(ImproperlyConfigured) as refusal:
        read(**PUBLIC | {missing: " "})
    assert [name for name in PUBLIC if name in str(refusal.value)] == [missing]


def test_a_public_host_must_be_told_where_state_lasts(read):
    with pytest.raises(ImproperlyConfigured, match=r"MATIZ_HOME .* DATABASE_URL"):
        read(**PUBLIC, MATIZ_HOME="")


def test_a_database_url_is_a_place_where_state_lasts(read, tmp_path):
    unnamed = {"MATIZ_HOME": "", "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    assert read(**PUBLIC, **unnamed, DATABASE_URL="postgresql://db/matiz")["MATIZ_HTTPS"]


@pytest.mark.parametrize("blank", ["", " \n"])
def test_a_blank_key_file_gets_a_key_that_lasts(read, tmp_path, blank):
    read()
    (tmp_path / "home" / "secret-key").write_text(blank)
    key = read()["SECRET_KEY"]
    assert (len(key) >= 50, read()["SECRET_KEY"]) == (True, key)


def test_the_command_says_so_without_a_traceback(matiz):
    result = matiz("serve", MATIZ_HOSTS="poker.example.org")
    assert result.returncode == 1
    assert "Set MATIZ_SECRET_KEY" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MATIZ_SECRET_KEY", "short"),
        ("MATIZ_SECRET_KEY", "a" * 60),
        ("MATIZ_DEBUG", "1"),
        ("MATIZ_PROXIES", "nginx"),
        ("MATIZ_PROXIES", "-1"),
        ("MATIZ_HTTPS", "maybe"),
        ("MATIZ_COUNT_LIMIT", "lots"),
        ("DATABASE_URL", "mysql://db/matiz"),
        ("DATABASE_URL", "postgresql://matiz:hunter/2@db/matiz"),
        ("MATIZ_HOME", __file__),
    ],
)
def test_a_wrong_setting_is_named(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read(**PUBLIC | {name: value})
    assert "hunter" not in "".join(traceback.format_exception(refusal.value))  # as gunicorn logs it


def test_no_proxies_is_the_default_and_makes_nothing_public(read):
    assert read(MATIZ_PROXIES="0")["SECURE_SSL_REDIRECT"] is False


@pytest.mark.parametrize(
    ("variable", "setting"),
    [
        ("MATIZ_HSTS_SUBDOMAINS", "SECURE_HSTS_INCLUDE_SUBDOMAINS"),
        ("MATIZ_HSTS_PRELOAD", "SECURE_HSTS_PRELOAD"),
    ],
)
def test_hsts_reaches_past_this_site_only_when_asked(read, variable, setting):
    assert (read(**PUBLIC)[setting], read(**PUBLIC | {variable: "on"})[setting]) == (False, True)


def test_host_names_may_be_pasted_as_addresses(read):
    hosts = "https://Poker.example.org/, www.example.org:8443 [::1]:8000 .example.net"
    assert read(**PUBLIC | {"MATIZ_HOSTS": hosts})["ALLOWED_HOSTS"] == [
        "poker.example.org",
        "www.example.org",
        "[::1]",
        ".example.net",
    ]


def test_a_private_network_may_name_its_host_and_use_plain_http(read):
    settings = read(MATIZ_HOSTS="study.lan", MATIZ_HTTPS="off")
    assert settings["ALLOWED_HOSTS"] == ["study.lan"]
    assert (settings["SECURE_SSL_REDIRECT"], settings["CSRF_COOKIE_SECURE"]) == (False, False)


def test_a_database_url_keeps_its_options(read):
    url = "postgresql://matiz:p%40ss@db:5433/poker?sslmode=require"
    database = read(DATABASE_URL=url)["DATABASES"]["default"]
    assert (database["PASSWORD"], database["PORT"], database["NAME"]) == ("p@ss", 5433, "poker")
    assert database["OPTIONS"] == {"sslmode": "require", "connect_timeout": 5}

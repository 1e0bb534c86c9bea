"""What the server hands to the service worker."""

import json
import re
import struct

import pytest

from matiz_site.offline import version
from poker import shipped


@pytest.mark.django_db
def test_every_kept_page_answers_without_a_redirect_or_a_player(client):
    worker = client.get("/sw.js")
    site = json.loads(re.search(r"SITE = (.+);", worker.text)[1])
    assert (worker["Cache-Control"], site["version"]) == ("no-cache", version.current())
    assert {"/", "/rankings/", "/about/"} <= set(site["readable"])
    for path in [*site["readable"], *site["standIns"].values()]:
        assert client.get(path).status_code == 200, path


def test_the_manifest_s_icons_are_the_size_that_they_claim(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", client.get(icon["src"]).getvalue()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


@pytest.mark.parametrize("folder", ["STATIC", "TEMPLATES"])
def test_the_version_changes_with_the_content_and_only_with_it(monkeypatch, tmp_path, folder):
    monkeypatch.setattr(shipped, folder, tmp_path)
    versions = []
    for text in ("one", "two", "one"):
        (tmp_path / "file").write_text(text)
        versions.append(version.current.__wrapped__())
    assert versions[0] == versions[2] != versions[1]


def test_a_new_secret_key_is_a_new_version_since_kept_rounds_are_signed(settings):
    before = version.current.__wrapped__()
    settings.SECRET_KEY += "new"
    assert version.current.__wrapped__() != before

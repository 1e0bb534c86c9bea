"""Each refusal, on a small made-up project and wheel, since a real build takes minutes."""

import json
from email.message import Message
from unittest import mock
from zipfile import ZipFile

import pytest

from poker.index import describe
from tools import release, tour
from tools.release import RefusalError
from tools.visitor import Page
from tools.wheel_contents import DATA, STATIC, TEMPLATES

WEIGHTS = describe("clone-9a129038.bin", b"weights")
COUNTS = describe("preflop.bin", b"counts")
HANDS = describe("realhands-00000000.txt", b"hands", shipped=False) | {"sha256": "0" * 64}
CITATION = b"Deepfish, a program (2019), doi 10.1000/182"
EARLIER = b"an earlier build"


def indexes(weights=WEIGHTS, counts=COUNTS, hands=HANDS):
    return {
        "agents/index.json": json.dumps({"agents": {"clone": weights}}).encode(),
        f"{DATA}index.json": json.dumps({"files": {"a": counts, "b": hands}}).encode(),
    }


SOUND = {
    **indexes(),
    "agents/clone-9a129038.bin": b"weights",
    "agents/training/fitting.py": b"",
    "matiz_site/views.py": b'render(request, "home.html"); static("worker.js")',
    "poker/engine/cards.cpython-311-x86_64-linux-gnu.so": b"\0",
    f"{DATA}preflop.bin": b"counts",
    f"{STATIC}matiz.css": b"a { background: url(icons/a.svg), url('data:image/png,') }",
    f"{STATIC}icons/a.svg": b"",
    f"{STATIC}app.js": b"",
    f"{STATIC}worker.js": b"",
    f"{TEMPLATES}base.html": b"{{ static('matiz.css') }}\n" + CITATION,
    f"{TEMPLATES}home.html": b'{% extends "base.html" %}',
    f"{TEMPLATES}offline/sw.js": b"importScripts('{{ static(\"app.js\") }}')",
    "matiz-1.0.0.dist-info/METADATA": b"",
}


class Project:
    """Its one earlier build has the name that the next will have."""

    def __init__(self, root):
        self.root, self.files = root, dict(SOUND)
        self.earlier = root / "dist" / "matiz-1.0.0-py3-none-any.whl"
        self.earlier.parent.mkdir()
        self.earlier.write_bytes(EARLIER)

    def build(self, root, work):
        with ZipFile(work / self.earlier.name, "w") as wheel:
            for path, content in self.files.items():
                wheel.writestr(path, content)
        return work / self.earlier.name

    def assert_refused(self, reason):
        with pytest.raises(RefusalError, match=reason):
            release.release(self.root)
        assert {path: path.read_bytes() for path in self.root.glob("dist/*")} == {
            self.earlier: EARLIER
        }


@pytest.fixture
def untested(tmp_path, monkeypatch):
    project = Project(tmp_path)
    monkeypatch.setattr(release, "build", project.build)
    monkeypatch.setattr(release, "program_name", lambda: "Deepfish")
    monkeypatch.setattr(release, "faults_once_installed", lambda wheel, work: [])
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return project


@pytest.fixture
def project(untested, monkeypatch):
    monkeypatch.setattr(release, "faults_in_tests", lambda root, work: [])
    return untested


def test_a_sound_wheel_replaces_the_earlier_build(untested):
    (untested.root / "test_it.py").write_text("def test_it(): assert 1")
    assert release.release(untested.root) == untested.earlier
    assert list(untested.root.glob("dist/*")) == [untested.earlier]
    assert sorted(ZipFile(untested.earlier).namelist()) == sorted(SOUND)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def test_a(): assert 1\ndef test_b(): assert 0", "The tests failed"),
        ("", "No test ran"),
        ("import pytest\ndef test_it(): pytest.skip()", "No test ran"),
    ],
)
def test_tests_that_fail_or_do_not_run_are_refused(untested, source, reason):
    (untested.root / "test_it.py").write_text(source)
    untested.assert_refused(reason)


@pytest.mark.parametrize(
    "path",
    [
        "agents/older-12345678.bin",
        "agents/notes.txt",
        "agents/training/checkpoint.npz",
        "agents/.env",
        "agents/.hidden/run.py",
        "agents/test_policy.py",
        "agents/tests/policy.py",
        "agents/fixtures/hands.py",
        "poker/conftest.py",
        "tools/release.py",
        f"{DATA}extra.json",
        f"{DATA}script.py",
        f"{DATA}{HANDS['file']}",
        f"{STATIC}.DS_Store",
        f"{STATIC}weights.bin",
        f"{STATIC}app.test.js",
        f"{TEMPLATES}home.html.orig",
    ],
)
def test_a_file_off_the_allow_list_is_refused(project, path):
    project.files[path] = b""
    project.assert_refused(f"{path} is not on the allow-list")


@pytest.mark.parametrize("name", ["../x.bin", "/etc/x.bin", "a/x.bin", "a\\x.bin", ".x.bin", ""])
@pytest.mark.parametrize(("which", "entry"), [("weights", WEIGHTS), ("counts", COUNTS)])
def test_an_index_may_name_only_a_plain_file_beside_it(project, which, entry, name):
    project.files |= indexes(**{which: entry | {"file": name}})
    project.assert_refused("not a plain file in its own folder")


def test_a_link_is_no_plain_file(project):
    (project.root / "data").mkdir()
    (project.root / "data" / "preflop.bin").symlink_to(project.earlier)
    project.assert_refused("preflop.bin is a link")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({f"{DATA}preflop.bin": b"count"}, "not the size"),
        ({f"{DATA}preflop.bin": b"COUNTS"}, "does not have the hash"),
        ({"agents/clone-9a129038.bin": b"WEIGHTS"}, "does not have the hash"),
        (indexes(weights=WEIGHTS | {"file": "clone-12345678.bin"}), "not named after its hash"),
        (indexes(weights=WEIGHTS | {"file": "clone.bin"}), "not named after its hash"),
        (indexes(hands=HANDS | {"sha256": "1" * 64}), "not named after its hash"),
        (indexes(counts=COUNTS | {"file": "gone.bin"}), "in the index but not in the wheel"),
        ({"agents/index.json": b"{"}, "missing or malformed"),
    ],
)
def test_an_index_that_is_wrong_is_refused(project, change, reason):
    project.files |= change
    project.assert_refused(reason)


@pytest.mark.parametrize(
    "path",
    [
        f"{STATIC}matiz.css",
        f"{STATIC}icons/a.svg",
        f"{STATIC}app.js",
        f"{STATIC}worker.js",
        f"{TEMPLATES}base.html",
        f"{TEMPLATES}home.html",
    ],
)
def test_a_file_that_a_page_or_the_worker_names_must_ship(project, path):
    del project.files[path]
    project.assert_refused(f"needs {path}")


def test_what_the_installed_wheel_cannot_serve_is_refused(project, monkeypatch):
    worker = b'{"readable": ["/", "/gone/"]}; importScripts("/static/a.1f.js", "/static/b.2e.js")'
    pages = [Page("/sw.js", 200, Message(), worker), Page("/table/", 500, Message(), b"")]
    statuses = {"/": 200, "/gone/": 301, "/static/a.1f.js": 200, "/static/b.2e.js": 404}
    visitor = mock.Mock(send=lambda method, address: mock.Mock(status=statuses[address]))
    monkeypatch.setattr(release, "faults_once_installed", lambda *_: tour.broken(visitor, pages))
    project.assert_refused(
        "^/table/ gave 500.\n"
        "/sw.js needs /static/b.2e.js, which gave 404.\n"
        "/sw.js needs /gone/, which gave 301.$"
    )


@pytest.mark.parametrize(
    "change",
    [
        {f"{STATIC}app.js": b"// as DEEPFISH plays"},
        {"agents/deepfish.py": b""},
        {"matiz-1.0.0.dist-info/METADATA": CITATION},
        {f"{TEMPLATES}base.html": b"Deepfish, with no citation"},
    ],
)
def test_the_programs_name_may_be_in_one_citation_line_alone(project, change):
    project.files |= change
    project.assert_refused("names the research program")

import gzip
import io
import tarfile
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from poker.histories.recorded import archive as archive_module
from poker.histories.recorded import importer as importer_module
from poker.histories.recorded.archive import SourceError, phh_files
from poker.histories.recorded.importer import build_file
from poker.web.hands_store import (
    HandsUnavailableError,
    State,
    hands_path,
    hands_status,
    import_in_background,
    load_hands,
)
from tests.hands import quietly

DEALS = ["d dh p1 2c7d", "d dh p2 3c8d", "d dh p3 4c9d", "d dh p4 5cTd", "d dh p5 6cJd"]


def walk(last_hole="2hQd", names="abcdef", winnings=50, folds=(3, 4, 5, 6, 1)):
    """A made-up hand in which everyone folds to the big blind."""
    actions = [*DEALS, f"d dh p6 {last_hole}", *(f"p{player} f" for player in folds)]
    return (
        f"variant = 'NT'\nstarting_stacks = {[10000] * 6}\nactions = {actions}\n"
        f"players = {list(names)}\nfinishing_stacks = {[9950, 10000 + winnings] + [10000] * 4}\n"
    ).encode()


def tar_gz(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


FILES = {"a/1.phh": walk(), "a/b/2.phh": walk("AhAs", "aghijk"), "a/README": b"Not a hand"}


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/absent":
            self.send_error(404)
            return
        self.server.asked.append(self.path)
        content = self.server.content
        self.send_response(200)
        self.send_header("Content-Length", 10**9 if self.path == "/huge" else len(content))
        self.end_headers()
        with suppress(OSError):
            if self.path == "/held":
                self.server.release.wait()
            while self.path == "/drip" and not self.server.release.wait(0.02):
                self.wfile.write(b"x")
            self.wfile.write(content[:50] if self.path == "/short" else content)

    def log_message(self, *args):
        pass


@pytest.fixture
def publisher(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.content, server.asked, server.release = tar_gz(FILES), [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.release.set()
        server.shutdown()


@pytest.fixture
def good_file(recorded_hands):
    return hands_path().read_bytes()


@pytest.fixture
def home(good_file, settings, tmp_path):
    settings.MATIZ_HOME = tmp_path / "home"
    settings.MATIZ_HOME.mkdir()
    return settings.MATIZ_HOME


@pytest.fixture
def two_hands_suffice(monkeypatch):
    monkeypatch.setattr(importer_module, "HANDS", 2)


def test_every_kind_of_source_gives_the_same_file(tmp_path, publisher, two_hands_suffice):
    windows = {name: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") for name, text in FILES.items()}
    extras = {"._1.phh": b"\x00\x05\xff", "short.phh": b"variant = 'NT'\nstarting_stacks = [1, 1]"}
    (tmp_path / "hands.zip").write_bytes(zipped(dict(reversed(windows.items())) | extras))
    (tmp_path / "hands.tar").write_bytes(gzip.decompress(tar_gz(FILES)))
    (tmp_path / "a/b").mkdir(parents=True)
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)
    paths = [tmp_path / "hands.zip", tmp_path / "hands.tar", tmp_path / "a"]
    sources = [publisher.url, paths[0].as_uri(), *map(str, paths)]
    (built,) = {build_file(phh_files(source, quietly), quietly) for source in sources}
    assert b" 2c7d3c8d4c9d5cTd6cJdAhAs - f f f f f\n" in built
    assert [line[:1] for line in built.splitlines()] == [b"0", b"0"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b"<html>Sign in</html>", "damaged"),
        (tar_gz(FILES)[:-20], "cut short"),
        (zipped(FILES)[:-20], "cut short"),
        (tar_gz({"1.phh": walk()}), "holds 1 six-handed"),
        (tar_gz({"1.phh": walk(winnings=51)}), "finishing stacks"),
        (tar_gz({"1.phh": walk(folds=(3, 5, 6, 1))}), "turn of p4"),
        (tar_gz({"1.phh": walk().replace(b"players", b"people")}), "no 'players' field"),
        (tar_gz({"1.phh": walk(), "2.phh": walk("AhAs")}), "one player in common"),
        (tar_gz(FILES), "not the ones in Matiz's index"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_source_is_explained_and_leaves_the_good_file(
    content, reason, home, good_file, tmp_path, two_hands_suffice
):
    hands_path().write_bytes(good_file)
    (tmp_path / "source").write_bytes(content)
    with pytest.raises(CommandError, match=reason):
        call_command("import_hands", str(tmp_path / "source"), verbosity=0)
    assert hands_path().read_bytes() == good_file


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/absent", "404"),
        ("/short", "cut short at 50 of"),
        ("/huge", "limit of 50 MB"),
        ("/held", "timed out"),
        ("/drip", "timed out"),
    ],
)
def test_a_failed_download_says_how_it_failed(path, reason, publisher):
    with pytest.raises(CommandError, match=reason):
        call_command("import_hands", publisher.url + path, timeout=0.5, verbosity=0)


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"nowhere\. It could not be read"):
        call_command("import_hands", str(tmp_path / "nowhere"), verbosity=0)


@pytest.mark.parametrize("pack", [tar_gz, zipped])
@pytest.mark.parametrize("limit", ["MOST_PACKED", "MOST_UNPACKED", "MOST_FILES"])
def test_an_archive_past_a_limit_is_refused(pack, limit, tmp_path, monkeypatch):
    monkeypatch.setattr(archive_module, limit, 1)
    (tmp_path / "source").write_bytes(pack(FILES))
    with pytest.raises(SourceError, match="over the limit"):
        list(phh_files(str(tmp_path / "source"), quietly))


def test_the_command_builds_the_indexed_file_and_shows_progress(
    home, good_file, hands_source, settings, capsys
):
    settings.MATIZ_HANDS_SOURCE = hands_source
    call_command("import_hands")
    assert sorted(path.name for path in home.iterdir()) == [hands_path().name, "realhands.lock"]
    assert hands_path().read_bytes() == good_file
    assert "100%" in capsys.readouterr().err


def test_a_missing_or_altered_file_is_refused_with_the_command_to_run(home, good_file):
    assert hands_status().state is State.MISSING
    hands_path().write_bytes(good_file.replace(b" 225 ", b" 226 ", 1))
    assert hands_status().state is State.CORRUPT
    with pytest.raises(HandsUnavailableError, match="matiz import_hands"):
        load_hands()


def test_workers_that_start_together_import_once_and_report_it_under_way(
    home, good_file, publisher, settings, monkeypatch
):
    monkeypatch.setattr(
        "poker.web.hands_store.build_file", lambda files, _: list(files) and good_file
    )
    settings.MATIZ_HANDS_SOURCE = publisher.url + "/held"
    workers = [import_in_background(), import_in_background()]
    while not publisher.asked and workers[0].is_alive():
        workers[0].join(0.01)
    assert hands_status().state is State.UNDER_WAY
    publisher.release.set()
    for worker in [*workers, import_in_background()]:
        worker.join()
    assert (hands_status().state, publisher.asked) == (State.READY, ["/held"])


def test_a_failed_background_import_is_logged_and_is_no_longer_under_way(
    home, publisher, settings, caplog
):
    settings.MATIZ_HANDS_SOURCE = publisher.url + "/absent"
    import_in_background().join()
    assert "404" in caplog.text
    assert hands_status().state is State.MISSING

"""`make release`: test, build the wheel, check it, and only then put it in dist/."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import django
from django.conf import settings

from poker.histories.recorded.archive import SourceError, phh_files
from poker.histories.recorded.importer import six_handed_records
from tools import tour, wheel_contents
from tools.servers import Server

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV", "uv")  # `uv run` says where it is


class RefusalError(Exception):
    pass


def release(root: Path) -> Path:
    """Nothing in dist/ is touched before the last step."""
    with tempfile.TemporaryDirectory(prefix="matiz-release-") as folder:
        work = Path(folder)
        refuse_any(links(root))
        refuse_any(faults_in_tests(root, work))
        wheel = build(root, work)
        refuse_any(wheel_contents.faults(wheel_contents.read(wheel), program_name()))
        refuse_any(faults_once_installed(wheel, work))
        (root / "dist").mkdir(exist_ok=True)
        draft = Path(shutil.copy(wheel, root / "dist" / f"{wheel.name}.part"))
        return draft.replace(draft.with_name(wheel.name))


def refuse_any(faults: Iterable[str]) -> None:
    if found := list(faults):
        raise RefusalError("\n".join(found))


def links(root: Path) -> Iterator[str]:
    """A build would follow a link, and the wheel would show no trace of it."""
    for folder in ("agents", "data", "static", "templates"):
        for path in sorted((root / folder).rglob("*")):
            if path.is_symlink():
                yield f"{path.relative_to(root)} is a link, not a plain file."


def faults_in_tests(root: Path, work: Path) -> Iterator[str]:
    report = work / "tests.xml"
    # PYTEST_ADDOPTS could leave tests out.
    environment = os.environ | {"MATIZ_NO_SKIP": "1", "PYTEST_ADDOPTS": ""}
    command = [sys.executable, "-m", "pytest", "-q", f"--junitxml={report}"]
    status = subprocess.call(command, cwd=root, env=environment)
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else []
    if not any(case.find("skipped") is None for case in cases):
        yield "No test ran."
    elif status:
        yield "The tests failed."


def build(root: Path, work: Path) -> Path:
    """By way of a source archive, so that nothing left in build/ can get in."""
    if subprocess.call([UV, "build", "--quiet", "--out-dir", work], cwd=root):
        raise RefusalError("The wheel could not be built.")
    (wheel,) = work.glob("*.whl")
    return wheel


def program_name() -> str:
    """The one player in every recorded hand. It is read from there so as not to be written here."""
    try:
        records = six_handed_records(phh_files(settings.MATIZ_HANDS_SOURCE, lambda *_: None))
        (name,) = set.intersection(*(set(record["players"]) for record in records))
    except SourceError as error:
        raise RefusalError(f"The recorded hands are needed for the check. {error}") from error
    return str(name)


def faults_once_installed(wheel: Path, work: Path) -> Iterator[str]:
    """Install it with only what it asks for, away from the checkout, and use every screen."""
    python = work / "venv" / "bin" / "python"
    for command in (
        ["venv", "--python", sys.executable, str(work / "venv")],
        ["pip", "install", "--python", str(python), str(wheel), "gunicorn"],
    ):
        if subprocess.call([UV, "--quiet", *command], cwd=work):
            raise RefusalError("The wheel could not be installed.")
    for name, workers in [("waitress", 0), ("gunicorn", 2)]:
        with Server(work / name, workers, python=python, folder=work) as server:
            yield from (f"Under {name}: {fault}" for fault in tour.faults(server.port))


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")
    django.setup()
    try:
        print(f"Built {release(ROOT)}")
    except RefusalError as refusal:
        sys.exit(f"Refused. dist/ is as it was.\n{refusal}")


if __name__ == "__main__":
    main()

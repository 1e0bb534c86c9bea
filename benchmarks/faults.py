"""Storage faults, on a throwaway copy of Matiz under gunicorn: `python -m benchmarks.faults`.

Linux only. It prints what each screen then says, and exits with an error if one is not as expected.
"""

import html
import os
import re
import resource
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import tour
from tools.regular import Regular, form_with
from tools.servers import Server
from tools.visitor import Page, Visitor

ROOT = Path(__file__).parents[1]
PARTS = (
    "matiz_site",
    "drills",
    "table",
    "realhands",
    "agents",
    "poker",
    "data",
    "static",
    "templates",
)
# Root may write to a read-only folder, unless it gives that right up.
HEEDS_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
STORAGE = "its storage is full, read-only or out of reach"


class FaultTrial:
    def __init__(self, work: Path) -> None:
        self.code, self.home = work / "code", work / "home"
        for part in PARTS:
            shutil.copytree(ROOT / part, self.code / part)
        self.faults: list[str] = []
        with self.server() as server:
            player = Regular([server.port], seed=0)
            if unready := tour.wait_until_ready(player):
                raise SystemExit(unready)
            player.try_everything()
        self.cookies = player.cookies

    def server(self, **settings: str) -> Server:
        return Server(self.home, 2, settings, folder=self.code, wrapper=HEEDS_PERMISSIONS)

    def expect(self, fault: str, server: Server, **expected: str | None) -> None:
        """Each screen named must say those words, or is let be if None. The others must work."""
        visitor = Visitor(server.port)
        visitor.cookies = self.cookies
        screens = {
            "check": visitor.get(tour.EXAMPLE),
            "large_count": visitor.get("/check/?hero=QQ,AK&villain=random&board=Qh7h2c"),
            "preflop_check": visitor.get("/check/?hero=AhKh&villain=30%25"),
            "drill_answer": _answer_a_drill(visitor),
            "table": visitor.get("/table/"),
            "real_hands": visitor.get("/real-hands/next/"),
        }
        print(f"\n{fault}")
        for name, page in screens.items():
            if (words := expected.get(name, "")) is None:
                continue
            text = html.unescape(page.text)
            said = re.search(rf"[^<>]*{words}[^<>]*", text) if words else None
            as_expected = bool(said) if words else page.status == 200
            print(f"  {name}: {page.status} {said[0].strip() if said else ''}")
            if not as_expected:
                self.faults.append(f"{fault}: {name} gave {page.status}, not {words or 200!r}.")


def _answer_a_drill(visitor: Visitor) -> Page:
    question = visitor.get("/drills/outs/new/")
    if question.status != 200:
        return question
    form = form_with("ticket", question.markup)
    return visitor.submit(form, form.buttons[0])


@contextmanager
def damaged(path: Path) -> Iterator[None]:
    sound = path.read_bytes()
    path.write_bytes(sound[::-1])
    yield
    path.write_bytes(sound)


def limit_files(server: Server, size: int) -> None:
    """With a size of 0 every write to a file fails, as on a full disk."""
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def run(trial: FaultTrial) -> None:
    with trial.server() as server:
        trial.expect("No fault", server)
        limit_files(server, 0)
        trial.expect("The disk fills", server, drill_answer=STORAGE)
        limit_files(server, resource.RLIM_INFINITY)
        trial.expect("There is room again, with no restart", server)

    modes = {path: path.stat().st_mode for path in [trial.home, *trial.home.iterdir()]}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    with trial.server() as server:
        trial.expect("The state folder is read-only", server, drill_answer=STORAGE)
    for path, mode in modes.items():
        path.chmod(mode)

    (weights,) = trial.code.glob("agents/pros-clone-*.bin")
    with damaged(weights), trial.server() as server:
        trial.expect("The weights are corrupt", server, table="is damaged")
    with damaged(trial.code / "data" / "preflop.bin"), trial.server() as server:
        # The Table needs them for some decisions only.
        fault = "The pre-flop counts are corrupt"
        trial.expect(fault, server, preflop_check="is damaged", table=None)

    (hands,) = trial.home.glob("realhands-*")
    with damaged(hands):
        with trial.server(MATIZ_HANDS_SOURCE=str(trial.home / "absent")) as server:
            trial.expect(
                "The hands file is corrupt, and its source gone", server, real_hands="is damaged"
            )
        with trial.server() as server:
            tour.wait_until_ready(Visitor(server.port))
            trial.expect("The hands file is corrupt, and is imported again by itself", server)

    for file in trial.home.glob("matiz.sqlite3-*"):
        file.unlink()
    with damaged(trial.home / "matiz.sqlite3"), trial.server() as server:
        screens = dict.fromkeys(["drill_answer", "table", "real_hands"], STORAGE)
        trial.expect("The database is corrupt", server, **screens)


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="matiz-faults-") as work:
        trial = FaultTrial(Path(work))
        run(trial)
    sys.exit("\n".join(trial.faults) or None)


if __name__ == "__main__":
    main()

"""What one network's endless large counts cost another player: `python -m benchmarks.fairness`.

These are times on the clock, so run it on a quiet machine.
"""

import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.servers import Server
from tools.visitor import Visitor

LARGE = (
    "/check/?hero=50%25&villain=random&villain2=15%25&board=Kc7sTs7h&dead=Qs2h4c8s"
    "&pot={pot}&bet=50&flop_bet=on&turn_bet=on"
)
LOOPS = 4
SECONDS = 30
SETTINGS = {"MATIZ_PROXIES": "1", "MATIZ_HTTPS": "off", "MATIZ_HANDS_SOURCE": "no-such-archive"}


def waits(server: Server, seconds: float) -> str:
    """Another network's player opens the drills ten times a second."""
    player, times = Visitor(server.port, {"X-Forwarded-For": "192.0.2.2"}), []
    end = time.monotonic() + seconds
    while (start := time.monotonic()) < end:
        assert player.get("/drills/").status == 200
        times.append(1000 * (time.monotonic() - start))
        time.sleep(0.1)
    return f"median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms"


def hammer(server: Server, stop: threading.Event) -> Counter[int]:
    hog = Visitor(server.port, {"X-Forwarded-For": "192.0.2.1"})
    statuses: Counter[int] = Counter()
    while not stop.is_set():
        statuses[hog.get(LARGE.format(pot=100 + statuses.total())).status] += 1
    return statuses


def report(name: str, server: Server) -> None:
    waits(server, 1)
    print(f"{name}\n  alone: {waits(server, 2)}")
    stop = threading.Event()
    with ThreadPoolExecutor(LOOPS) as pool:
        loops = [pool.submit(hammer, server, stop) for _ in range(LOOPS)]
        try:
            print(f"  beside {LOOPS} loops: {waits(server, SECONDS)}")
        finally:
            stop.set()
    print(f"  the loops' replies: {dict(sum((loop.result() for loop in loops), Counter[int]()))}")


def main() -> None:
    threads = {"GUNICORN_CMD_ARGS": "--threads 4"}
    for name, workers, more in [
        ("matiz serve", 0, {}),
        ("gunicorn, two workers", 2, {}),
        ("gunicorn, two workers of four threads", 2, threads),
    ]:
        for limit, described in (("0", "no limit"), ("", "the default limit")):
            settings = SETTINGS | more | {"MATIZ_COUNT_LIMIT": limit}
            with tempfile.TemporaryDirectory() as home, Server(Path(home), workers, settings) as on:
                report(f"{name}, with {described}", on)


if __name__ == "__main__":
    main()

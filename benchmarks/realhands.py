"""Picking and answering a spot beside a move at the Table, and the memory that the hands take.

Run with `python -m benchmarks.realhands`. It imports the hands first, from MATIZ_HANDS_SOURCE.
"""

import tracemalloc
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median, quantiles

from django.conf import settings
from django.test import Client

from benchmarks import table
from benchmarks.serving import FRAGMENT, visitor
from benchmarks.timing import timed
from poker.histories.recorded.hands import RecordedHands
from poker.models import Player
from poker.web.hands_store import hands_path, import_hands, load_hands
from realhands import progress
from realhands.catalogue import Catalogue
from realhands.models import RealAnswer

SPOTS = 200
WARM_UP = 30
MANY_ANSWERS = 5_000

TABLE_MOVE = "Table move"


def random_filters(random: Random) -> dict[str, str]:
    """Two filters, which always leave some spots."""
    choices = {"street": "0123", "seat": "012345", "facing": "01", "unseen": ["on"]}
    return {name: random.choice(choices[name]) for name in random.sample(list(choices), 2)}


def play(client: Client, first: int, spots: int, random: Random) -> dict[str, list[float]]:
    """Each spot is followed by a hand at the Table, so that both meet the same machine."""
    times: dict[str, list[float]] = defaultdict(list)
    for played in range(first, first + spots):
        client.post("/real-hands/", random_filters(random))
        seconds, page = timed(partial(client.get, "/real-hands/next/", follow=True))
        times["Pick, redirect and whole page"].append(seconds * 1000)
        spot = page.request["PATH_INFO"]
        answer = partial(client.post, spot, {"move": "call"}, headers=FRAGMENT)
        times["Answer"].append(table.milliseconds(answer))
        times["Reveal, whole page"].append(
            table.milliseconds(partial(client.get, f"{spot}reveal/"))
        )
        times[TABLE_MOVE] += table.play(client, played, 1, random)["Every move"]
    return times


def report(title: str, times: dict[str, list[float]]) -> None:
    print(f"{title:32}{'requests':>9}{'median ms':>11}{'95th':>7}{'× move':>8}")
    for name, taken in times.items():
        middle, slow = median(taken), quantiles(taken, n=20)[-1]
        ratio = middle / median(times[TABLE_MOVE])
        print(f"{name:32}{len(taken):9}{middle:11.1f}{slow:7.1f}{ratio:8.2f}")


def fill(player: Player, total: int) -> None:
    """Repeat the answers given, at other spots, until the player has this many."""
    catalogue, answers = Catalogue(load_hands()), RealAnswer.objects.of(player)
    given = list(answers.values())
    every = set(zip(catalogue.hands.tolist(), catalogue.decisions.tolist(), strict=True))
    free = sorted(every - set(answers.values_list("hand", "decision")))
    rows = (
        given[number % len(given)] | {"id": None, "number": number, "hand": hand, "decision": step}
        for number, (hand, step) in enumerate(
            Random(1).sample(free, total - len(given)), len(given) + 1
        )
    )
    RealAnswer.objects.bulk_create((RealAnswer(**row) for row in rows), batch_size=1000)


def report_memory() -> None:
    content = hands_path().read_bytes()
    seconds, _ = timed(lambda: Catalogue(RecordedHands(content)))
    tracemalloc.start()
    hands = RecordedHands(hands_path().read_bytes())
    catalogue = Catalogue(hands)
    kept, peak = (size / 1e6 for size in tracemalloc.get_traced_memory())
    tracemalloc.stop()
    print(
        f"{len(hands):,} hands and {len(catalogue.hands):,} spots: built in {seconds:.2f} s, "
        f"{kept:.1f} MB kept, {peak:.1f} MB at the peak"
    )


def main() -> None:
    import_hands(settings.MATIZ_HANDS_SOURCE, lambda unit, done, total: None)
    report_memory()
    client, random = visitor(), Random(1)
    play(client, 0, WARM_UP, random)
    report("A new player", play(client, WARM_UP, SPOTS, random))

    player = Player.objects.get()
    fill(player, MANY_ANSWERS)
    report(f"After {MANY_ANSWERS:,} answers", play(client, WARM_UP + SPOTS, SPOTS, random))
    fill(player, len(Catalogue(load_hands()).hands))
    seconds = median(timed(partial(progress.summary, player))[0] for _ in range(5))
    print(f"The progress summary with every spot answered: {seconds * 1000:.0f} ms")


if __name__ == "__main__":
    main()

"""The whole /check/ request beside xiapl's bare count: `python -m benchmarks.check`."""

from functools import partial
from random import Random
from statistics import geometric_mean

from benchmarks.serving import FRAGMENT, check_query, visitor
from benchmarks.timing import draw_spot, timed, xiapl_count
from poker import engine
from poker.check.lines import STREETS
from poker.check.parameters import VILLAINS

REQUESTS = 200

# The slowest kinds of question that the form accepts: opponents, their range, board, your range.
HEAVY = {
    "Flop, any two against any two": (1, "random", 3, "random"),
    "Flop, a hand against two of any two": (2, "random", 3, ""),
    "Turn, a hand against three 20% ranges": (3, "20%", 4, ""),
    "Flop, six of any two": (5, "random", 3, "random"),
    "Pre-flop, six of any two": (5, "random", 0, "random"),
    "Flop, five ranges of 4,000 terms": (5, "99%," * 4000, 3, ""),
}


def request_seconds(query: dict[str, str], fragment: bool) -> float:
    """An edit is posted and answered with a fragment; a link is fetched as a whole page."""
    client = visitor()
    client.get("/healthz")  # a client loads the middleware on its first request
    send = partial(client.post, headers=FRAGMENT) if fragment else client.get
    seconds, response = timed(partial(send, "/check/", query))
    if response.status_code != 200:
        raise RuntimeError(f"A timed request was answered with {response.status_code}.")
    return seconds


def with_line_and_bet(random: Random) -> dict[str, str]:
    spot = draw_spot(random, random.choice((3, 4, 5)))
    cards = {"hero": engine.cards_text(spot.hole), "board": engine.cards_text(spot.board)}
    line = {f"{street}_bet": random.choice(("on", "check", "call")) for street in STREETS.values()}
    return check_query(random) | cards | line | {"my_bet": "2/3", "stack": "900"}


def beside_xiapl(random: Random) -> None:
    times: dict[str, list[float]] = {"xiapl's bare count": [], "Page": [], "Fragment": []}
    times["With a line on each street and your bet"] = []
    for _ in range(REQUESTS):
        query = check_query(random)
        hero, villain = engine.parse_range(query["hero"]), engine.parse_range(query["villain"])
        count = xiapl_count(hero, villain, engine.parse_cards(query["board"]))
        times["xiapl's bare count"].append(timed(count)[0])
        times["Page"].append(request_seconds(query, fragment=False))
        times["Fragment"].append(request_seconds(check_query(random), fragment=True))
        times["With a line on each street and your bet"].append(
            request_seconds(with_line_and_bet(random), fragment=False)
        )
    yardstick = geometric_mean(times["xiapl's bare count"])
    for name, seconds in times.items():
        mean = geometric_mean(seconds)
        print(f"{name:40}{mean * 1e3:8.1f} ms{mean / yardstick:7.2f}×")


def heavy(random: Random, more: dict[str, str]) -> None:
    for name, (opponents, theirs, board_size, mine) in HEAVY.items():
        seconds = []
        for spot in [draw_spot(random, board_size) for _ in range(5)]:
            query = dict.fromkeys(VILLAINS[:opponents], theirs) | {"pot": "100", "bet": "50"} | more
            query["hero"] = mine or engine.cards_text(spot.hole)
            query["board"] = engine.cards_text(spot.board)
            seconds.append(request_seconds(query, fragment=True))
        print(f"{name:40}{max(seconds) * 1e3:8.0f} ms at worst")


if __name__ == "__main__":
    request_seconds(check_query(Random()), fragment=False)  # compiles the templates
    beside_xiapl(Random())
    heavy(Random(), {})
    print("The same, with side pots and a raise of yours")
    heavy(Random(), {f"behind{seat}": str(7 * seat) for seat in range(2, 6)} | {"my_bet": "200"})

"""One decision of Matiz AI beside xiapl's flop count: `python -m benchmarks.agent [--seed N]`."""

import argparse
import sys
from collections import defaultdict
from functools import partial
from random import Random
from statistics import fmean, median

from agents import default
from agents.arena.dealing import new_deal
from benchmarks.timing import draw_spot, timed, xiapl_count
from poker.engine import COMPILED, Range
from poker.engine.ranges.baseline import BASELINE
from poker.engine.rules.actions import STREET_NAMES
from poker.engine.rules.view import view_of

TARGET = 0.25  # of xiapl's time, for the mean decision
_WARM_UP = 20  # hands that load the weights and the engine's tables


def play_hand(random: Random) -> list[tuple[int, float]]:
    """The street and the seconds of each decision, as six agents play a freshly dealt hand."""
    hand, times = new_deal(random).start(), []
    while hand.to_act is not None:
        view = view_of(hand, hand.to_act)
        seconds, advice = timed(partial(default.agent().advise, view))
        times.append((view.street, seconds))
        hand.act(*advice.pick(random))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="by default, new deals on every run")
    parser.add_argument("--hands", type=int, default=500)
    options = parser.parse_args()
    random = Random(options.seed)
    print(f"The engine is {'compiled' if COMPILED else 'not compiled'}.")
    for _ in range(_WARM_UP):
        play_hand(random)

    times, counts = defaultdict(list), []
    for _ in range(options.hands):
        spot = draw_spot(random)
        count = xiapl_count(Range.of_hand(spot.hole), BASELINE["Button"], spot.board)
        counts.append(timed(count)[0])
        for street, seconds in play_hand(random):
            times[STREET_NAMES[street]].append(seconds)
    times["all"] = [seconds for street in times.values() for seconds in street]

    yardstick = median(counts)
    print(f"xiapl, a hand against the button range on the flop: {yardstick * 1e3:.2f} ms")
    print(f"{'':10}{'Decisions':>10}{'Mean ms':>10}{'Of xiapl':>10}")
    for name, taken in times.items():
        print(
            f"{name:10}{len(taken):10,}{fmean(taken) * 1e3:10.2f}{fmean(taken) / yardstick:10.1%}"
        )
    if fmean(times["all"]) > TARGET * yardstick:
        sys.exit(f"The mean decision costs more than {TARGET:.0%} of xiapl's count.")


if __name__ == "__main__":
    main()

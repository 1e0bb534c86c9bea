"""The parsers, on ordinary text and on long runs: `python -m benchmarks.notation`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from statistics import geometric_mean

from benchmarks.timing import timed
from poker import engine
from poker.engine.cards.combos import CELL_NAMES, COMBO_CARDS
from poker.engine.cards.deck import MAX_CARDS_TEXT

Parser = Callable[[str], object]

PARSERS: list[tuple[Parser, int]] = [
    (engine.parse_cards, MAX_CARDS_TEXT),
    (engine.parse_range, engine.MAX_RANGE_TEXT),
]
LONG_RUNS = [
    *"10.Ax, -+:@%!()[#*♠",
    *("1.", "1,", "1:", "1e", "[1", "(1", "Ah ", "!AA", "99.9999999999%,", "xhxs,", "Weights:*,"),
    "\u0301\u0316",  # accents out of their canonical order
    "\ufdfa",  # one character that stands for eighteen
]


def longest_text(start: str, run: str, limit: int) -> str:
    """It ends in rubbish, so that a pattern fails only once it has read the whole run."""
    return (start + run * limit)[: limit - 1] + "?"


def seconds_to_read(parse: Parser, text: str) -> float:
    def read() -> None:
        with suppress(engine.InputError):
            parse(text)

    return timed(read)[0]


def main() -> None:
    random = Random()
    engine.flop_hits("15%")  # load the two data files
    combos = [engine.cards_text(cards) for cards in COMBO_CARDS]
    for name, words, size in (("20 terms", CELL_NAMES, 20), ("1,326 weights", combos, 1326)):
        texts = [
            ", ".join(f"{word}:{random.random():.3f}" for word in random.sample(words, size))
            for _ in range(20)
        ]
        reading = [timed(partial(engine.parse_range, text)) for text in texts]
        hitting = [timed(partial(engine.flop_hits, hands))[0] for _, hands in reading]
        read, hit = geometric_mean(seconds for seconds, _ in reading), geometric_mean(hitting)
        print(f"A range of {name}: read in {read * 1e3:.2f} ms, flop_hits in {hit * 1e3:.2f} ms")
    for parse, limit in PARSERS:
        for length in (limit // 10, limit):
            seconds, run = max(
                (seconds_to_read(parse, longest_text(start, run, length)), start + run)
                for start in ("", "AA:", "Ah")
                for run in LONG_RUNS
            )
            print(
                f"{parse.__name__}, {length:,} characters: at most {seconds * 1e3:.2f} ms, {run!a}"
            )


if __name__ == "__main__":
    main()

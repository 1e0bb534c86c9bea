"""From the publisher's files to ours: choose the hands, replay each, and drop the names."""

import hashlib
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import apply_all
from poker.histories.recorded.archive import Progress, SourceError
from poker.histories.recorded.hands import HANDS, RESEARCH_AI, hand_text, line_text
from poker.stakes import BLINDS, STACKS

Record = dict[str, Any]


class _Checked(NamedTuple):
    names: tuple[str, ...]
    text: str


def six_handed_records(files: Iterable[bytes]) -> Iterator[Record]:
    """The six-handed no-limit hold'em hands among PHH files. Any other file is passed over."""
    for content in files:
        try:
            record = tomllib.loads(content.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            continue
        stacks = record.get("starting_stacks")
        if record.get("variant") == "NT" and isinstance(stacks, list) and len(stacks) == 6:
            yield record


def build_file(files: Iterable[bytes], progress: Progress) -> bytes:
    """The hands file. Its bytes depend on the hands alone, not on their order or the platform."""
    by_digest: dict[str, _Checked] = {}
    for record in six_handed_records(files):
        try:
            digest = _sha256(",".join(record["actions"]))
            by_digest[digest] = _check(record)
        except KeyError as error:
            raise SourceError(f"One of its hands has no {error} field.") from error
        except (TypeError, ValueError) as error:
            raise SourceError(f"One of its hands does not replay. {error}") from error
        progress("hands", 1, HANDS)
    if len(by_digest) != HANDS:
        raise SourceError(f"It holds {len(by_digest):,} six-handed no-limit hands, not {HANDS:,}.")
    hands = [by_digest[digest] for digest in sorted(by_digest)]
    numbers = _number_players([hand.names for hand in hands])
    lines = [line_text([numbers[name] for name in hand.names], hand.text) for hand in hands]
    return "".join(lines).encode("ascii")


def _check(record: Record) -> _Checked:
    hand = apply_all(Hand(STACKS, BLINDS), record["actions"])
    # The record splits an odd chip in halves, where the rules give it to one player.
    finishing = zip(hand.stacks, record["finishing_stacks"], strict=True)
    if not hand.over or any(abs(ours - theirs) > 0.5 for ours, theirs in finishing):
        raise ValueError("Its actions do not lead to its finishing stacks.")
    return _Checked(tuple(map(str, record["players"])), hand_text(hand))


def _number_players(tables: list[tuple[str, ...]]) -> dict[str, int]:
    """The one who sits in every hand is the Research AI. The rest go in the order of a hash."""
    everyone = {name for names in tables for name in names}
    ever_present = everyone.intersection(*tables)
    if len(ever_present) != 1:
        raise SourceError("Its hands should have exactly one player in common, and do not.")
    professionals = sorted(everyone - ever_present, key=lambda name: _sha256(f"matiz {name}"))
    numbers = {name: number for number, name in enumerate(professionals, start=1)}
    return numbers | {ever_present.pop(): RESEARCH_AI}


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()

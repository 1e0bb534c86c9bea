"""Two ranges, and any known hands, from the flop on: sort each runout's scores once and sweep.

Going up through the scores, keep the weight of the faced range passed so far, in all and by card.
What lies below a combo is then that weight, less the hands that share one of its two cards.
"""

from itertools import combinations
from math import comb
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from poker.engine.cards import bit, unseen_cards
from poker.engine.combos import CARD_SET, COMBOS, HIGH, LOW
from poker.engine.lookalikes import CLASS_OF, CLASSES, class_sizes
from poker.engine.ranges import WHOLE, Blockers, Range
from poker.engine.scores import NO_SUIT, Board
from poker.engine.showdown import OUTCOMES, YOU_ARE_COUNTED, YOU_ARE_FACED, Lead, outcome_if_beaten

# The order of the steps at one score.
_BELOW: Final = 0
_PASS: Final = 1
_UP_TO: Final = 2
_MOST_STEPS: Final = 1024  # three for each class, at most


def count_swept(
    hands: Range, faced: Range, known: vec[i64], you: i64, board: Board, seen: i64, to_come: i64
) -> vec[float]:
    """The runouts of each outcome, weighted by the faced hands, for each combo of `hands`."""
    blockers = Blockers(faced)
    parts = vec[i64]([0] * (len(hands.combos) * OUTCOMES))
    sweeps: dict[int, _Sweep] = {}
    for full, runouts in _runouts_that_score_alike(board, seen, to_come):
        if full.suit not in sweeps:
            sweeps[full.suit] = _Sweep(hands, faced, blockers, full.suit, parts)
        sweeps[full.suit].count(known, you, full, runouts)

    # Each step moved weight out of the outcome above it, so the topmost starts with all of it.
    runouts_each: i64 = comb(48 - int(seen).bit_count(), to_come)
    topmost = outcome_if_beaten(you == YOU_ARE_FACED)
    for index in range(len(hands.combos)):
        parts[index * OUTCOMES + topmost] += (
            blockers.parts_facing(hands.combos[index]) * runouts_each
        )
    return vec[float]([float(count) / WHOLE for count in parts])


def _runouts_that_score_alike(
    board: Board, seen: i64, to_come: i64
) -> list[tuple[Board, list[int]]]:
    """One full board for each group, with the group's runouts as sets of cards."""
    groups: dict[int, tuple[Board, list[int]]] = {}
    for cards in combinations(unseen_cards(seen), to_come):
        full, runout = board, i64(0)
        for card in cards:
            full, runout = full.plus(card), runout | bit(card)
        key = (full.row * (NO_SUIT + 1) + full.suit) * bit(13) + full.suited
        if key not in groups:
            groups[key] = (full, [])
        groups[key][1].append(runout)
    return list(groups.values())


@final
class _ByClass:
    """A range laid out class by class: class `n` fills the places from starts[n] to starts[n+1]."""

    def __init__(self, hands: Range, suit: i64, blockers: Blockers) -> None:
        sizes, size = class_sizes(hands, suit), len(hands.combos)
        self.starts = vec[i64]([0])
        for index in range(i64(CLASSES)):
            if sizes[index]:
                self.starts = append(self.starts, self.starts[-1] + sizes[index])
                sizes[index] = self.starts[-1]
        self.combos = vec[i64]([0] * size)
        self.rows = vec[i64]([0] * size)
        for index in range(size):
            own = CLASS_OF[suit * COMBOS + hands.combos[index]]
            sizes[own] -= 1
            self.combos[sizes[own]] = hands.combos[index]
            self.rows[sizes[own]] = index * OUTCOMES
        self.faced_parts = vec[i64]([blockers.by_combo[combo] for combo in self.combos])


@final
class _Sweep:
    """The sweeps over the boards on which one suit, or none, can make a flush."""

    def __init__(
        self, hands: Range, faced: Range, blockers: Blockers, suit: i64, parts: vec[i64]
    ) -> None:
        self.hands = _ByClass(hands, suit, blockers)
        self.faced = _ByClass(faced, suit, blockers)
        self.parts = parts
        # By step: its class, and for the counted range the outcomes on either side of it and
        # whether the faced range's copy of the same combo has been passed by then.
        self.step_class = vec[i64]([0] * _MOST_STEPS)
        self.step_lower = vec[i64]([0] * _MOST_STEPS)
        self.step_upper = vec[i64]([0] * _MOST_STEPS)
        self.step_copy = vec[i64]([0] * _MOST_STEPS)
        self.keys = vec[i64]()

    def count(self, known: vec[i64], you: i64, board: Board, runouts: list[int]) -> None:
        self.keys = vec[i64](capacity=_MOST_STEPS)
        for index in range(len(self.faced.starts) - 1):
            score = board.score(self.faced.combos[self.faced.starts[index]])
            self._add_step(score, _PASS, index, 0, 0, False)
        lead, by_you = Lead(), you == YOU_ARE_FACED
        for index in range(len(self.hands.starts) - 1):
            score = board.score(self.hands.combos[self.hands.starts[index]])
            lead.start(known, you, board.row, board.suit, board.suited)
            lead.see(score, you == YOU_ARE_COUNTED)
            below, equal = lead.outcome(), lead.outcome_if_equalled(by_you)
            if below != equal:
                self._add_step(lead.best, _BELOW, index, below, equal, score < lead.best)
            if equal != outcome_if_beaten(by_you):
                self._add_step(lead.best, _UP_TO, index, equal, outcome_if_beaten(by_you), True)
        keys = _sorted(self.keys)
        for runout in runouts:
            self._sweep(keys, runout)

    def _add_step(
        self, score: i64, turn: i64, index: i64, lower: i64, upper: i64, copy_passed: bool
    ) -> None:
        step = len(self.keys)
        self.keys = append(self.keys, (score * 4 + turn) * _MOST_STEPS + step)
        self.step_class[step] = index
        self.step_lower[step] = lower
        self.step_upper[step] = upper
        self.step_copy[step] = 1 if copy_passed else 0

    def _sweep(self, keys: vec[i64], runout: i64) -> None:
        hands, faced, parts = self.hands, self.faced, self.parts
        passed: i64 = 0
        by_card = vec[i64]([0] * 52)
        for key in keys:
            step = key % _MOST_STEPS
            index = self.step_class[step]
            if key // _MOST_STEPS % 4 == _PASS:
                for place in range(faced.starts[index], faced.starts[index + 1]):
                    combo = faced.combos[place]
                    weight = 0 if CARD_SET[combo] & runout else faced.faced_parts[place]
                    passed += weight
                    by_card[HIGH[combo]] += weight
                    by_card[LOW[combo]] += weight
                continue
            lower, upper, copy = self.step_lower[step], self.step_upper[step], self.step_copy[step]
            for place in range(hands.starts[index], hands.starts[index + 1]):
                combo = hands.combos[place]
                if not CARD_SET[combo] & runout:
                    # The same combo shares both cards, so it was taken out once too often.
                    weight = passed - by_card[HIGH[combo]] - by_card[LOW[combo]]
                    weight += copy * hands.faced_parts[place]
                    parts[hands.rows[place] + lower] += weight
                    parts[hands.rows[place] + upper] -= weight


def _sorted(keys: vec[i64]) -> vec[i64]:
    import numpy as np  # here, because it takes longer to load than the whole engine

    return vec[i64](np.sort(np.asarray(memoryview(keys))))

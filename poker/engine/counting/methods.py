"""Choose how to count a question, and count it.

One or two of the widest ranges go to a fast method. The other seats are dealt every hand in turn
and handed to that method as known. If that is more work than the budget allows, we sample.
"""

from math import comb, prod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from poker.engine.cards.combos import CARD_SET
from poker.engine.counting.grouped import count_grouped
from poker.engine.counting.question import Question
from poker.engine.counting.sampling import sample
from poker.engine.counting.stored import count_stored
from poker.engine.counting.sweep import count_swept
from poker.engine.counting.tally import Tally, weight_and_share
from poker.engine.counting.winners import YOU, Known
from poker.engine.ranges.range import WHOLE, Blockers, Range

# Work is estimated in steps of a few nanoseconds, never timed, so that a question is always
# answered the same way.
_STEPS_A_SAMPLE: Final = 200
_FEWEST_SAMPLES: Final = 1000
_RUNOUT_GROUPS: Final = (1, 26, 355, 0, 0, 110_000)  # roughly, by the cards to come


def count(question: Question, budget: int, every_seat: bool = False) -> Tally:
    """With `every_seat`, the tally is also kept by the hand that each seat holds."""
    return count_exactly([question], budget, every_seat) or sampled(question, budget)


def count_exactly(questions: list[Question], budget: int, every_seat: bool = False) -> Tally | None:
    """The sum of questions about the same seats, unless that is more work than the budget."""
    first = questions[0]
    orders = [_by_width(question.seats) for question in questions]
    plans = [
        _cheapest_plan(question, [len(question.seats[seat]) for seat in order])
        for question, order in zip(questions, orders)  # noqa: B905
    ]
    steps = sum([plan[0] for plan in plans])
    if steps > budget and (len(first.seats) > 2 or first.preflop):
        return None
    tally = Tally(first.players, len(first.seats) if every_seat else 0)
    for index, question in enumerate(questions):
        Count(question, orders[index], plans[index][1], tally).run()
    tally.steps = steps
    return tally


def sampled(question: Question, budget: int, only_if_behind: bool = False) -> Tally:
    steps = max(budget, _FEWEST_SAMPLES * _STEPS_A_SAMPLE)
    tally = sample(question, steps // _STEPS_A_SAMPLE, only_if_behind)
    tally.steps = steps
    return tally


def _by_width(seats: list[Range]) -> list[int]:
    return [seat for _, seat in sorted([(-len(hands), seat) for seat, hands in enumerate(seats)])]


def _cheapest_plan(question: Question, sizes: list[int]) -> tuple[int, int]:
    """Its steps, and how many seats it gives to a fast method. `sizes` descend."""
    if len(sizes) == 2 and not question.seen:
        return 0, 2  # stored
    if sizes[0] == 1:
        return 0, 1  # known hands are always counted
    grouped = prod(sizes[1:]) * _grouped_steps(sizes[0], question), 1
    if question.preflop:
        return grouped
    return min(grouped, (prod(sizes[2:]) * _swept_steps(sizes[0], sizes[1], question), 2))


def _grouped_steps(size: int, question: Question) -> int:
    return _RUNOUT_GROUPS[question.to_come] * (min(size, 120) + 4 * len(question.seats)) + (
        12 * size + 1500
    )


def _swept_steps(wider: int, narrower: int, question: Question) -> int:
    steps = wider + 2 * narrower
    sorting = _RUNOUT_GROUPS[question.to_come] * (min(steps, 300) + 500)
    return (comb(question.spare + 4, question.to_come) + 12) * steps + sorting + 3000


@final
class Count:
    """An exact count, in which the first one or two seats of `by_width` go to a fast method."""

    def __init__(
        self, question: Question, by_width: list[int], fast_seats: int, tally: Tally
    ) -> None:
        self.question = question
        self.fast = by_width[:fast_seats]
        self.dealt = by_width[fast_seats:][::-1]
        self.every_seat = len(tally.weights) > 0
        self.held = vec[i64]([0] * len(self.dealt))
        seats = vec[i64]([question.as_winner(seat) for seat in self.dealt])
        self.known = Known(self.held, seats, question.players)
        self.tally = tally

    def run(self) -> Tally:
        self._deal(0, self.question.seen, 1.0)
        self.tally.runouts = comb(self.question.spare, self.question.to_come)
        return self.tally

    def _deal(self, place: int, seen: i64, weight: float) -> None:
        if place == len(self.dealt):
            self._count_deal(seen, weight)
            return
        hands = self.question.seats[self.dealt[place]].apart_from(seen)
        for index in range(len(hands.combos)):
            self.held[place] = hands.combos[index]
            own = float(hands.parts[index]) / WHOLE
            self._deal(place + 1, seen | CARD_SET[hands.combos[index]], weight * own)

    def _count_deal(self, seen: i64, weight: float) -> None:
        tally = self.tally
        # The narrower range first: a sweep does less for each hand of the range that it faces.
        sides = [(seat, self.question.seats[seat].apart_from(seen)) for seat in self.fast[::-1]]
        if not all(len(hands) for _, hands in sides):
            return
        by_winners = tally.add_rows(sides[0][0], sides[0][1], self._rows(sides, seen), weight)
        if self.every_seat and len(sides) == 2:
            tally.add_rows(sides[1][0], sides[1][1], self._rows(sides[::-1], seen), weight)

        tally.matchups += _pairs(sides[0][1], sides[1][1]) if len(sides) == 2 else len(sides[0][1])
        for winners in range(len(by_winners)):
            tally.by_winners[winners] += by_winners[winners]
        total, share = weight_and_share(by_winners, YOU)
        for place, seat in enumerate(self.dealt):
            tally.add_hand(seat, self.held[place], total, share)

    def _rows(self, sides: list[tuple[int, Range]], seen: i64) -> vec[float]:
        """The winners for each hand of the first side."""
        question, hands = self.question, sides[0][1]
        board, to_come, seat = question.board, question.to_come, question.as_winner(sides[0][0])
        if len(sides) == 1:
            return count_grouped(hands, seat, self.known, board, seen, to_come)
        faced, faced_seat = sides[1][1], question.as_winner(sides[1][0])
        if question.preflop:
            return count_stored(hands, faced, seat == YOU)
        return count_swept(hands, seat, faced, faced_seat, self.known, board, seen, to_come)


def _pairs(hands: Range, faced: Range) -> int:
    """The pairs of combos that share no card."""
    blockers, pairs = Blockers(faced.unweighted()), i64(0)
    for combo in hands.combos:
        pairs += blockers.parts_facing(combo) // WHOLE
    return pairs

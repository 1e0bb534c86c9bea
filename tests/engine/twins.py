"""Slow, obvious twins of the fast code. They share no logic with it."""

from collections import Counter, defaultdict
from itertools import combinations, product
from math import prod

import eval7

from poker import engine
from poker.engine.cards.combos import COMBO_CARDS, COMBOS, combo_of

EVAL7_CARDS = [eval7.Card(engine.cards_text([card])) for card in range(52)]
SHAPES = [(1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), "straight", "flush", (3, 2), (4, 1)]


def score_five(cards):
    """(category, ranks), from the shape of the rank counts."""
    groups = sorted(((n, rank) for rank, n in Counter(c // 4 for c in cards).items()), reverse=True)
    shape, ranks = zip(*groups, strict=True)
    if ranks == (12, 3, 2, 1, 0):
        ranks = (3, 2, 1, 0, -1)
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card % 4 for card in cards}) == 1
    if straight and flush:
        return 8, ranks
    return SHAPES.index("flush" if flush else "straight" if straight else shape), ranks


def score_by_subsets(cards):
    return max(map(score_five, combinations(cards, 5)))


def outside_score(cards):
    return eval7.evaluate([EVAL7_CARDS[card] for card in cards])


class SlowCount:
    """Deal every set of hands and every runout, and have eval7 judge each one."""

    def __init__(self, seats, board, dead=(), to_come=None, bystanders=0):
        self.shares = defaultdict(lambda: [0.0, 0.0])  # by key: your share, and the weight
        self.matchups = 0
        to_come = 5 - len(board) if to_come is None else to_come
        for deal in product(*(hands.items() for hands in seats)):
            holes = [COMBO_CARDS[combo] for combo, _ in deal]
            out = [*board, *dead, *(card for hole in holes for card in hole)]
            if len(set(out)) < len(out):
                continue
            self.matchups += 1
            weight = prod(weight for _, weight in deal)
            held = [(seat, combo) for seat, (combo, _) in enumerate(deal)]
            holes = holes[: len(seats) - bystanders]
            now = [outside_score([*hole, *board]) if board else 0 for hole in holes]
            for runout in combinations(set(range(52)) - set(out), to_come):
                scores = [outside_score([*hole, *board, *runout]) for hole in holes]
                share = (scores[0] == max(scores)) / scores.count(max(scores))
                for key in ("equity", *held, *runout):
                    self._add(key, share, weight)
                self._add("win", share == 1, weight)
                self._add("lose", share == 0, weight)
                self._add("overtake", share == 1 and now[0] < max(now), weight)
                for seat, score in enumerate(scores):
                    self._add(f"seat {seat}", (score == max(scores)) / scores.count(score), weight)

    def chances(self, seat):
        total = self.shares["equity"][1]
        return [self.shares[seat, combo][1] / total for combo in range(COMBOS)]

    def _add(self, key, share, weight):
        self.shares[key][0] += share * weight
        self.shares[key][1] += weight

    def __getitem__(self, key):
        """By "equity", "win", "lose", a (seat, combo) or a next card; None if it never came up."""
        share, weight = self.shares[key]
        return share / weight if weight else None


def random_range(random, size, cards=range(52)):
    """Up to `size` combos of these cards, unevenly weighted."""
    weights = [0.0] * COMBOS
    for _ in range(size):
        weights[combo_of(*random.sample(cards, 2))] = random.choice([1, 1, 0.5, 0.125, 0.337])
    return engine.Range.of_weights(weights)

"""The evaluator's answers, remembered.

Without a flush, a score depends on the ranks alone. With one, it depends only on the ranks held in
that suit. So two memos, both filled by `evaluate`, hold every score: a hand is worth the higher of
its two entries.

The memos hold *short scores*: each score's place among all scores, from 1. They compare alike, and
at 16 bits most of them stay in the processor's cache.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64

from poker.engine.cards.combos import COMBO_CARDS, COMBOS, pair_index
from poker.engine.cards.deck import bit, card_of, rank_of, suit_of
from poker.engine.cards.evaluator import evaluate

NO_SUIT: Final = 4
RANK_PAIRS: Final = 91
_RANK_SETS: Final = 8192
_DIFFERENT_SCORES: Final = 7462
BOARD_ROWS: Final = 8555  # the ways to choose up to five ranks, none more than four times

# A board's ranks, in any order, name its row; row 0 is the empty board.
NEXT_ROW: Final = vec[i16]([0] * (BOARD_ROWS * 13))  # by row and one more rank
PLAIN_SCORES: Final = vec[i16]([0] * (BOARD_ROWS * RANK_PAIRS))  # by row and a hand's two ranks
FLUSH_SCORES: Final = vec[i16]([0] * _RANK_SETS)  # by the ranks in one suit; 0 for under five
_FULL_SCORES: Final = vec[i32]([0] * (_DIFFERENT_SCORES + 1))  # by short score

SET_SIZE: Final = vec[i64]([ranks.bit_count() for ranks in range(_RANK_SETS)])
RANK_PAIR: Final = vec[i64]([pair_index(rank_of(c[0]), rank_of(c[1])) for c in COMBO_CARDS])


def ranks_in_suit(cards: Iterable[int], suit: i64) -> i64:
    ranks: i64 = 0
    for card in cards:
        if suit_of(card) == suit:
            ranks |= bit(rank_of(card))
    return ranks


# By suit, NO_SUIT included, and combo.
SUITED_RANKS: Final = vec[i64](
    [ranks_in_suit(cards, suit) for suit in range(NO_SUIT + 1) for cards in COMBO_CARDS]
)


@final
class Board:
    """Up to five community cards, reduced to what scoring needs. Make one with `board_of`."""

    def __init__(self, row: i64, by_suit: i64) -> None:
        self.row = row
        self.by_suit = by_suit  # four sets of ranks side by side, 13 bits each
        self.suit = flush_suit(by_suit)
        self.suited = ranks_in(by_suit, self.suit)

    def ranks_in(self, suit: i64) -> i64:
        return ranks_in(self.by_suit, suit)

    def plus(self, card: i64) -> Board:
        rank = rank_of(card)
        row = i64(NEXT_ROW[self.row * 13 + rank])
        return Board(row, self.by_suit | bit(13 * suit_of(card) + rank))

    def score(self, combo: i64) -> i64:
        """What `evaluate` gives this combo with the board's three, four or five cards."""
        return i64(_FULL_SCORES[self.short_score(combo)])

    def short_score(self, combo: i64) -> i64:
        return short_score_on(self.row, self.suit, self.suited, combo)


def ranks_in(by_suit: i64, suit: i64) -> i64:
    """One of four sets of ranks that lie side by side; empty for NO_SUIT."""
    return (by_suit >> 13 * suit) & (_RANK_SETS - 1)


def flush_suit(by_suit: i64) -> i64:
    """The suit of which a board has three cards or more, else NO_SUIT."""
    found: i64 = NO_SUIT
    for suit in range(i64(4)):
        found -= (NO_SUIT - suit) * i64(SET_SIZE[ranks_in(by_suit, suit)] >= 3)
    return found


def short_score_on(row: i64, suit: i64, suited: i64, combo: i64) -> i64:
    plain = PLAIN_SCORES[row * RANK_PAIRS + RANK_PAIR[combo]]
    flush = FLUSH_SCORES[suited | SUITED_RANKS[suit * COMBOS + combo]]
    return i64(max(plain, flush))


def board_of(cards: Iterable[int]) -> Board:
    # The last entry to be filled, so that no thread reads memos that are half full.
    if not FLUSH_SCORES[_RANK_SETS - 1]:
        _fill_memos()
    board = Board(0, 0)
    for card in cards:
        board = board.plus(card)
    return board


def _fill_memos() -> None:
    plain, hand_at = _plain_scores()
    flushes = [_flush_score(ranks) for ranks in range(_RANK_SETS)]
    short = {score: place for place, score in enumerate(sorted({*plain, *flushes}))}
    for score, place in short.items():
        _FULL_SCORES[place] = score
    short_by_hand = vec[i16]([short[score] for score in plain])
    for entry in range(len(hand_at)):
        PLAIN_SCORES[entry] = short_by_hand[i64(hand_at[entry])]
    for ranks, score in enumerate(flushes):
        FLUSH_SCORES[ranks] = short[score]


def _plain_scores() -> tuple[vec[i32], vec[i32]]:
    """A score for each choice of ranks, after a first 0, and which of them each entry holds.

    Every board is grown a rank at a time. Ranks are keyed in base 5: one digit counts each rank.
    """
    digits = [int(5**rank) for rank in range(13)]
    keys, sizes, rows = [0], [0], {0: 0}
    scores, hand_at = vec[i32]([0]), vec[i32]([0] * len(PLAIN_SCORES))
    numbers: dict[int, int] = {}
    for row in range(BOARD_ROWS):
        key = keys[row]
        spare = [4 - key // digit % 5 for digit in digits]
        for high in range(13):
            if spare[high] and sizes[row] < 5:
                if key + digits[high] not in rows:
                    rows[key + digits[high]] = len(keys)
                    keys.append(key + digits[high])
                    sizes.append(sizes[row] + 1)
                NEXT_ROW[row * 13 + high] = rows[key + digits[high]]
            for low in range(high + 1):
                if sizes[row] >= 3 and spare[low] and spare[high] > (high == low):
                    hand = key + digits[high] + digits[low]
                    number = numbers.get(hand, 0)
                    if not number:
                        number = numbers[hand] = len(scores)
                        scores = append(scores, evaluate(_without_a_flush(hand)))
                    hand_at[row * RANK_PAIRS + pair_index(high, low)] = number
    return scores, hand_at


def _without_a_flush(key: i64) -> list[int]:
    """Cards of these ranks, taking the suits in turn."""
    cards: list[int] = []
    for rank in range(13):
        for _ in range(key % 5):
            cards.append(card_of(rank, len(cards) % 4))
        key //= 5
    return cards


def _flush_score(ranks: i64) -> int:
    if SET_SIZE[ranks] < 5:
        return 0
    return evaluate([card_of(rank, 0) for rank in range(12, -1, -1) if ranks & bit(rank)][:7])

"""Where every hand stands on one board: its place in the order of strength, and its traits.

Combos with the same ranks, whose suits mean the same on this board, share a *profile*. There are
100 to 350 profiles, so whatever is worked out for each costs a fraction of 1,326 combos.
"""

from functools import lru_cache
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from poker.engine.cards.combos import CARD_SET, COMBOS, HIGH, LOW
from poker.engine.cards.deck import Cards, bit, card_set, rank_of, suit_of
from poker.engine.cards.holdings import BLOCKED, KINDS, STRAIGHTS, Holdings
from poker.engine.cards.scores import RANK_PAIR, RANK_PAIRS, SET_SIZE, board_of
from poker.engine.ranges.range import Range

# A hand has one kind, and any number of the others.
TRAITS: Final = (
    *KINDS,
    "any flush draw",
    "one rank makes a straight",
    "two ranks make a straight",
    "backdoor flush draw",
    "backdoor straight draw",
    "three backdoor straight draws",
    "one overcard",
    "two overcards",
    "pocket pair",
    "card of a possible flush",
)
_FIRST_OTHER: Final = len(KINDS)
_SUITINGS: Final = 7


@final
class Standings:
    """`profile` is by combo, and BLOCKED for one that holds a card of the board.

    `place` is by profile, from 0 for the weakest. A profile's traits, as indexes of TRAITS, are
    `traits[first_trait[profile] : first_trait[profile + 1]]`.
    """

    def __init__(self, board: Cards) -> None:
        self._holdings, self._board, self._size = Holdings(board), board_of(board), len(board)
        self._of_suit = vec[i64]([SET_SIZE[self._board.ranks_in(suit)] for suit in range(4)])
        self._ranks: i64 = sum({bit(rank_of(card)) for card in board})
        self.profile = vec[i64]([BLOCKED] * COMBOS)
        self.traits, self.first_trait = vec[i64](), vec[i64]([0])
        scores = self._sort_into_profiles(card_set(board))
        places = {score: place for place, score in enumerate(sorted(set(scores)))}
        self.place = vec[i64]([places[score] for score in scores])
        self.places: i64 = len(places)

    def shares_beaten(self, hands: Range) -> vec[float]:
        """By place, the share of a range that it beats, a tie counting half.

        A range that the board blocks entirely leaves every place at a half.
        """
        shares, total = vec[float]([0.0] * self.places), 0.0
        for i in range(len(hands.combos)):
            profile = self.profile[hands.combos[i]]
            if profile != BLOCKED:
                shares[self.place[profile]] += float(hands.parts[i])
                total += float(hands.parts[i])
        below = 0.0
        for place in range(self.places):
            level = shares[place]
            shares[place] = (below + level / 2) / total if total else 0.5
            below += level
        return shares

    def _sort_into_profiles(self, seen: i64) -> list[int]:
        """Returns each profile's score."""
        scores: list[int] = []
        found = vec[i64]([BLOCKED] * (RANK_PAIRS * _SUITINGS))
        for combo in range(i64(COMBOS)):
            if not CARD_SET[combo] & seen:
                key = RANK_PAIR[combo] * _SUITINGS + self._suiting(combo)
                if found[key] == BLOCKED:
                    found[key] = len(scores)
                    scores.append(self._board.score(combo))
                    self._note_traits(combo)
                self.profile[combo] = found[key]
        return scores

    def _suiting(self, combo: i64) -> i64:
        """0 to 3 say which cards are of a suit that the board has three of. 4 to 6 are suited
        hands that can still make a flush, with one, two or more of their suit on the board.
        """
        high, low = self._of_suit[suit_of(HIGH[combo])], self._of_suit[suit_of(LOW[combo])]
        if suit_of(HIGH[combo]) == suit_of(LOW[combo]) and high >= self._size - 2:
            return 3 + min(high, 3)
        return (1 if high >= 3 else 0) + (2 if low >= 3 else 0)

    def _note_traits(self, combo: i64) -> None:
        high, low, suiting = rank_of(HIGH[combo]), rank_of(LOW[combo]), self._suiting(combo)
        ranks, backdoors = self._holdings.straight_ranks(combo), self._backdoors(high, low)
        unpaired = high != low
        others = [
            self._holdings.has_flush_draw(combo),
            ranks == 1,
            ranks >= 2,
            suiting == 4,
            backdoors >= 1,
            backdoors >= 3,
            unpaired and bit(high) > self._ranks,
            unpaired and bit(low) > self._ranks,
            not unpaired,
            suiting in (1, 2, 3, 6),
        ]
        self.traits = append(self.traits, self._holdings.kind(combo))
        for at, held in enumerate(others):
            if held:
                self.traits = append(self.traits, _FIRST_OTHER + at)
        self.first_trait = append(self.first_trait, len(self.traits))

    def _backdoors(self, high: i64, low: i64) -> i64:
        """On the flop, how many straights the hand helps to bring within two cards."""
        count: i64 = 0
        own = (bit(high) | bit(low)) & ~self._ranks
        if self._size == 3:
            for straight in STRAIGHTS:
                if straight & own and SET_SIZE[straight & (own | self._ranks)] >= 3:
                    count += 1
        return count


@lru_cache(maxsize=128)
def standings_on(board: Cards) -> Standings:
    """Every seat is read on the same boards, at each decision until the hand ends."""
    return Standings(board)

"""Each drill's answer by plain enumeration, with eval7 judging hands and xiapl counting ranges."""

from functools import cache
from itertools import combinations
from statistics import fmean

import eval7

from benchmarks.timing import xiapl_count
from drills.lines import line_of
from poker.engine import Range, cards_text
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.ranges.baseline import BASELINE_TEXT

CARDS = [eval7.Card(cards_text([card])) for card in range(52)]


def strength(*groups):
    return eval7.evaluate([CARDS[card] for group in groups for card in group])


def share(hero, villain, board):
    ours, theirs = strength(hero, board), strength(villain, board)
    return 1 if ours > theirs else 0.5 if ours == theirs else 0


def unseen(spot):
    return sorted(set(range(52)) - {*spot.hero, *spot.board, *spot.villain})


def winning_cards(spot):
    return {c for c in unseen(spot) if share(spot.hero, spot.villain, (*spot.board, c)) == 1}


def shares_by_runout(spot):
    runouts = combinations(unseen(spot), 5 - len(spot.board))
    return {runout: share(spot.hero, spot.villain, spot.board + runout) for runout in runouts}


def equity(spot):
    shares = shares_by_runout(spot)
    return sum(shares.values()) / len(shares)


def next_card_share(spot):
    return fmean(share(spot.hero, spot.villain, (*spot.board, card)) for card in unseen(spot))


def break_even(spot):
    return spot.bet / (spot.pot + 2 * spot.bet)


@cache
def chart(seat):
    return {frozenset(hand) for hand, _ in eval7.HandRange(BASELINE_TEXT[seat]).hands}


def chart_opens(spot):
    return {CARDS[card] for card in spot.hero} in chart(spot.seat)


def their_hands(spot):
    hands = [(COMBO_CARDS[combo], weight) for combo, weight in line_of(spot).their_range.items()]
    return [(hand, weight) for hand, weight in hands if not {*hand} & {*spot.hero, *spot.board}]


def share_after(card, spot, hands):
    board = [CARDS[each] for each in (*spot.board, card)]
    ours, total, won = strength(spot.hero, spot.board, [card]), 0, 0
    for (high, low), weight in hands:
        if card not in (high, low):
            theirs = eval7.evaluate([*board, CARDS[high], CARDS[low]])
            total += weight
            won += weight * (1 if ours > theirs else 0.5 if ours == theirs else 0)
    return won, total


def effective_outs(spot):
    ahead = [each for each in their_hands(spot) if not share(spot.hero, each[0], spot.board)]
    shares = [share_after(card, spot, ahead) for card in unseen(spot)]
    return sum(won / total for won, total in shares if total)


def figures_against_range(spot):
    """The equity and, before the river, the share after the next card alone."""
    hands = their_hands(spot)
    if len(spot.board) == 5:
        won = sum(weight * share(spot.hero, hand, spot.board) for hand, weight in hands)
        return [won / sum(weight for _, weight in hands)]
    won, total = zip(*(share_after(card, spot, hands) for card in unseen(spot)), strict=True)
    by_river = xiapl_count(Range.of_hand(spot.hero), line_of(spot).their_range, spot.board)()
    return [by_river, sum(won) / sum(total)]

"""Each drill's answer by plain enumeration, with eval7 judging hands and xiapl counting ranges."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from statistics import fmean

import eval7

from benchmarks.timing import xiapl_count
from poker.engine import Range, cards_text, parse_cards
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.ranges.baseline import BASELINE_TEXT

CARDS = [eval7.Card(cards_text([card])) for card in range(52)]


def strength(*groups):
    return eval7.evaluate([CARDS[card] for group in groups for card in group])


def share(hero, villain, board):
    ours, theirs = strength(hero, board), strength(villain, board)
    return 1 if ours > theirs else 0.5 if ours == theirs else 0


def unseen(spot):
    return sorted(set(range(52)) - {*spot.hero, *spot.board, *getattr(spot, "villain", ())})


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
    hands = [(COMBO_CARDS[combo], weight) for combo, weight in spot.line.their_range.items()]
    return [(hand, weight) for hand, weight in hands if not {*hand} & {*spot.hero, *spot.board}]


def share_after(card, spot, hands, tie=0.5):
    board = [CARDS[each] for each in (*spot.board, card)]
    ours, total, won = strength(spot.hero, spot.board, [card]), 0, 0
    for (high, low), weight in hands:
        if card not in (high, low):
            theirs = eval7.evaluate([*board, CARDS[high], CARDS[low]])
            total += weight
            won += weight * (1 if ours > theirs else tie if ours == theirs else 0)
    return won, total


def effective_outs(spot):
    ahead = [each for each in their_hands(spot) if not share(spot.hero, each[0], spot.board)]
    shares = [share_after(card, spot, ahead) for card in unseen(spot)]
    return sum(won / total for won, total in shares if total)


def figures_against_range(spot):
    """The equity and, on the flop, the share after the next card alone."""
    hands = their_hands(spot)
    if len(spot.board) == 5:
        won = sum(weight * share(spot.hero, hand, spot.board) for hand, weight in hands)
        return [won / sum(weight for _, weight in hands)]
    by_river = xiapl_count(Range.of_hand(spot.hero), spot.line.their_range, spot.board)()
    if len(spot.board) == 4:  # the next card is the river
        return [by_river]
    won, total = zip(*(share_after(card, spot, hands) for card in unseen(spot)), strict=True)
    return [by_river, sum(won) / sum(total)]


def overtake_chance(spot):
    """That you are behind now, and in front after the next card."""
    hands = their_hands(spot) if hasattr(spot, "line") else [(spot.villain, 1)]
    cards = [card for card in range(52) if card not in spot.hero + spot.board]
    ahead = [each for each in hands if not share(spot.hero, each[0], spot.board)]
    won = sum(share_after(card, spot, ahead, tie=0)[0] for card in cards)
    return won / sum(weight for _, weight in hands) / (len(cards) - 2)


def is_rescued_later(spot, figures, behind):
    """Whether a call that misses the price depends on implied odds."""
    pot = spot.pot + 2 * spot.bet
    least_chance = (spot.bet - min(figures) * pot) / min(behind, pot / 2)
    # The share after the next card is the most that the chance can be, and is counted already.
    return least_chance <= figures[-1] and least_chance <= overtake_chance(spot)


def break_even_of(gain):
    """The chance, to a thousandth of a point, at which `gain(chance)` stops being a loss."""
    low, high = 0, 1
    while high - low > 1e-5:
        middle = (low + high) / 2
        low, high = (low, middle) if gain(middle) >= 0 else (middle, high)
    return high


def price(spot):
    """By what you walk away with, against folding."""
    theirs = spot.pot + spot.bet * (1 + spot.callers)
    return break_even_of(lambda wins: wins * theirs - (1 - wins) * spot.bet + spot.yours)


def folds_needed(spot):
    return break_even_of(lambda folds: folds * spot.pot - (1 - folds) * spot.bet)


@cache
def hands_in(text):
    hands = [hand for hand, _ in eval7.HandRange(text).hands]
    return [parse_cards(f"{high}{low}") for high, low in hands]


def left_of(names, spot):
    seen = {*spot.hero, *getattr(spot, "board", ())}
    return [hand for name in names for hand in hands_in(name) if not seen & {*hand}]


def sum_to_win_later(spot):
    """Call, see one card or the flop, and give up unless it hits."""
    if spot.board:
        hits = Fraction(len(winning_cards(spot)), len(unseen(spot)))
    else:
        hits = set_chance(spot.hero[0] // 4)
    return float((1 - hits) * spot.bet / hits - spot.pot - spot.bet)


@cache
def set_chance(rank):
    deck = [card.rank for card in CARDS]
    for _ in range(2):
        deck.remove(rank)
    flops = [rank in flop for flop in combinations(deck, 3)]
    return Fraction(sum(flops), len(flops))


def preflop_equity(spot):
    """Against a range, each hand is counted apart, which xiapl is willing to do."""
    hands = [spot.villain] if spot.villain else left_of([spot.against], spot)
    return fmean(xiapl_count(Range.of_hand(spot.hero), Range.of_hand(hand), ())() for hand in hands)


def values_of_bet_and_check(spot):
    """Each of their hands is played out."""
    hands = left_of([BASELINE_TEXT[spot.seat]], spot)
    shares = [share(spot.hero, hand, spot.board) for hand in hands]
    bets = [
        won * (spot.pot + 2 * spot.bet) - spot.bet
        if calls_on_unpaired_river(spot, hand)
        else spot.pot
        for hand, won in zip(hands, shares, strict=True)
    ]
    return fmean(bets), fmean(shares) * spot.pot


def calls_on_unpaired_river(spot, hand):
    """By the lowest rank of the board that a pair must reach, without the classifier."""
    board = sorted((CARDS[card].rank for card in spot.board), reverse=True)
    ranks = [CARDS[card].rank for card in hand]
    made = eval7.handtype(strength(hand, spot.board))
    if made != "Pair":
        return made != "High Card" and strength(hand, spot.board) > strength(spot.board)
    pair = ranks[0] if ranks[0] == ranks[1] else next(rank for rank in ranks if rank in board)
    least = {"top": board[0], "middle": board[1], "any": 0}[spot.calls_with.split()[0]]
    return pair >= least

"""Outs: the next cards that take you from behind to in front, and the shortcut built on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from poker.engine.cards.combos import CARD_SET
from poker.engine.cards.deck import Cards, CardsLike, as_cards, bit, card_set, unseen_cards
from poker.engine.cards.evaluator import category_of
from poker.engine.cards.holdings import board_category
from poker.engine.cards.naming import CATEGORY_NAMES
from poker.engine.cards.scores import Board
from poker.engine.counting.equities import equity
from poker.engine.counting.overtaking import scoring
from poker.engine.counting.question import Question
from poker.engine.errors import InputError
from poker.engine.ranges.arguments import RangeLike, as_range
from poker.engine.ranges.range import Range

CLEAN: Final = "clean"
DIRTY: Final = "dirty"
TRAP: Final = "trap"

_CLEAN_SHARE: Final = 0.9
_TRAP_SHARE: Final = 0.1


@dataclass(frozen=True)
class Out:
    card: int
    share: float  # yours after this card, against the hands that are ahead now
    kind: str  # CLEAN, DIRTY or TRAP
    makes: str  # your category after it
    improves: bool  # whether it lifts your category with your own cards, not just the board's


@dataclass(frozen=True)
class Outs:
    effective: float  # the sum of the shares: a count of cards, not a probability
    shares: dict[int, float]  # by card, where not 0
    cards: list[Out]  # the outs and the traps, those that make the best hands first
    unseen: int  # the cards that can come next
    ahead: Range  # their hands that beat yours now; empty when you are not behind
    ahead_share: float  # of their range, by weight
    level_share: float  # the same for the hands that tie with yours now


def outs(
    hole_cards: RangeLike, their_range: RangeLike, board: CardsLike, dead: CardsLike = ()
) -> Outs:
    """Your outs on the flop or the turn against a hand or a range."""
    hole = as_range(hole_cards).hand
    if hole is None:
        raise InputError("Outs are counted for one hand. Give your two cards, such as AhKh.")
    return _outs(hole, as_range(their_range), as_cards(board), as_cards(dead))


def _outs(hole: Cards, their_range: Range, board: Cards, dead: Cards) -> Outs:
    if len(board) not in (3, 4):
        raise InputError("Outs are counted on the flop and the turn.")
    question = Question([Range.of_hand(hole), their_range], board, dead, 1)
    own, theirs, now = question.seats[0].combos[0], question.seats[1], question.board
    ahead = scoring(theirs, now, now.score(own) + 1)
    level_or_ahead = scoring(theirs, now, now.score(own))

    category = category_of(now.score(own))
    lift = category - board_category(board)
    unseen = unseen_cards(card_set([*hole, *board, *dead, *(theirs.hand or ())]))
    found: list[Out] = []
    for card in unseen:
        after = now.plus(card)
        share = _share(after.score(own), ahead, after, card)
        if share is None:
            continue
        made = category_of(after.score(own))
        improves = made > category and made - board_category([*board, card]) > lift
        if share or improves:
            found.append(Out(card, share, _kind(share, improves), CATEGORY_NAMES[made], improves))
    found.sort(key=lambda out: (-CATEGORY_NAMES.index(out.makes), -out.card))

    shares = {out.card: out.share for out in found if out.share}
    ahead_share = ahead.weight / theirs.weight
    level_share = (level_or_ahead.weight - ahead.weight) / theirs.weight
    return Outs(
        sum(shares.values(), 0.0), shares, found, len(unseen), ahead, ahead_share, level_share
    )


def _share(own: i64, hands: Range, board: Board, card: i64) -> float | None:
    """Your share against the hands that do not hold the card; None if they all do."""
    total: i64 = 0
    halves: i64 = 0
    for index in range(len(hands.combos)):
        if not CARD_SET[hands.combos[index]] & bit(card):
            theirs = board.score(hands.combos[index])
            total += hands.parts[index]
            halves += hands.parts[index] * (i64(own > theirs) + i64(own >= theirs))
    return float(halves) / float(2 * total) if total else None


def _kind(share: float, improves: bool) -> str:
    if share >= _CLEAN_SHARE:
        return CLEAN
    return TRAP if improves and share <= _TRAP_SHARE else DIRTY


@dataclass(frozen=True)
class Shortcut:
    """The rule of 2 and 4 beside the counted figure. Both are against the hands ahead of you."""

    outs: float
    factor: int
    estimate: float
    counted: float
    gap: float  # the estimate less the count


def rule_of_2_and_4(
    hole: Sequence[int], found: Outs, board: Sequence[int], dead: Sequence[int] = ()
) -> Shortcut | None:
    """None when you are not behind, since the rule then has nothing to estimate."""
    if not len(found.ahead):
        return None
    factor = 4 if len(board) == 3 else 2
    estimate = min(found.effective * factor / 100, 1.0)
    counted = equity(Range.of_hand(hole), [found.ahead], board, dead).equity
    return Shortcut(found.effective, factor, estimate, counted, estimate - counted)

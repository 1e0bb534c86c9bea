"""A question about one hand, and everything that Check a hand says in reply."""

from collections.abc import Sequence
from dataclasses import dataclass

from poker.analysis.verdicts import judge_call
from poker.check.bets import Bet, after_bets
from poker.check.fields import Reading
from poker.engine.cards.deck import Cards
from poker.engine.cards.naming import BestHand, best_hand, starting_hand_name
from poker.engine.counting.equities import Part, SeatBreakdown, breakdown
from poker.engine.counting.outs import Outs, Shortcut, outs, rule_of_2_and_4
from poker.engine.counting.tally import Equity
from poker.engine.rules.odds import PotOdds, Verdict


@dataclass(frozen=True)
class Question:
    hero: Reading
    villains: list[Reading]
    board: Cards
    dead: Cards
    odds: PotOdds | None
    bets: Sequence[Bet] = ()  # the first opponent's, which reweight their range


@dataclass(frozen=True)
class KnownHand:
    place: int  # 0 is you
    cards: Cards
    name: str
    best: BestHand | None  # None before the flop


@dataclass(frozen=True)
class RangeAnswer:
    place: int
    reading: Reading
    live_combos: int  # after the known cards
    likelihood: list[float]  # by grid cell
    equities: list[float | None]  # yours, by grid cell
    split: list[Part]  # empty before the flop
    cards: Cards = ()  # none are known


@dataclass(frozen=True)
class BeforeBets:
    equity: Equity
    range: RangeAnswer


@dataclass(frozen=True)
class Answer:
    question: Question
    equity: Equity
    seats: list[KnownHand | RangeAnswer]  # you, then each opponent
    next_cards: dict[int, Equity]
    outs: Outs | None
    shortcut: Shortcut | None
    next_card: Equity | None  # your share after the turn alone, where the verdict needs it
    verdict: Verdict | None
    before: BeforeBets | None


def answer(question: Question) -> Answer:
    board, dead, odds = question.board, question.dead, question.odds
    hero, villains = question.hero.hands, [villain.hands for villain in question.villains]
    before = None
    if question.bets:
        unread = breakdown(hero, villains, board, dead, next_cards=False)
        before = BeforeBets(unread.total, _range(1, question.villains[0], unread.seats[1], board))
        villains[0] = after_bets(villains[0], question.bets)
    counted = breakdown(hero, villains, board, dead)

    found = shortcut = None
    if hero.hand and len(villains) == 1 and len(board) in (3, 4):
        found = outs(hero.hand, villains[0], board, dead)
        shortcut = rule_of_2_and_4(hero.hand, found, board, dead)

    verdict = next_card = None
    if odds:
        verdict, next_card = judge_call(odds, counted.total, hero, villains, board, dead)

    readings = [question.hero, *question.villains]
    return Answer(
        question=question,
        equity=counted.total,
        seats=[
            _seat(place, reading, counted.seats[place], board)
            for place, reading in enumerate(readings)
        ],
        next_cards=counted.next_cards,
        outs=found,
        shortcut=shortcut,
        next_card=next_card,
        verdict=verdict,
        before=before,
    )


def _seat(
    place: int, reading: Reading, counted: SeatBreakdown, board: Cards
) -> KnownHand | RangeAnswer:
    if hole := reading.cards:
        best = best_hand([*board, *hole]) if board else None
        return KnownHand(place, hole, best.name if best else starting_hand_name(hole), best)
    return _range(place, reading, counted, board)


def _range(place: int, reading: Reading, counted: SeatBreakdown, board: Cards) -> RangeAnswer:
    split = counted.split(board) if board else []
    return RangeAnswer(
        place, reading, len(counted.hands), counted.likelihood(), counted.cells(), split
    )

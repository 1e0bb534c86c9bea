"""Pot odds, face up: they are all in, so equity against the price settles it."""

from dataclasses import dataclass
from random import Random

from drills.dealing import DRAWS, behind_face_up, bet_of, face_up_link
from drills.options import CALL_OR_FOLD, suits_level
from drills.spots import Brief, Drill, Solution, Spot
from poker import engine
from poker.engine import Equity, Outs, PotOdds, Range, Verdict

_SIZES = (1 / 5, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)
_POTS = (range(600, 3001, 600), range(600, 4001, 200), range(550, 4001, 50))  # by level


@dataclass(frozen=True)
class Working:
    outs: Outs
    equity: Equity
    odds: PotOdds
    verdict: Verdict


def deal(rng: Random, brief: Brief) -> Spot:
    side = rng.choice((-1, 1))  # chosen first, so that calls and folds are equally common
    pot = rng.choice(_POTS[brief.level - 1])
    prices = [engine.price(pot, bet_of(pot, size)) for size in _SIZES]
    while True:
        hero, board, villain = behind_face_up(rng, brief, flops=0.65)
        equity = engine.equity(Range.of_hand(hero), [Range.of_hand(villain)], board).equity
        bets = [
            int(odds.to_call)
            for odds in prices
            if suits_level(side * (equity - odds.break_even), brief.level)
        ]
        if bets and equity:
            bet = rng.choice(bets)
            return Spot(DRILL.slug, brief.kind, CALL_OR_FOLD, hero, board, villain, pot, bet)


def solve(spot: Spot) -> Solution:
    villain = Range.of_hand(spot.villain)
    equity = engine.equity(Range.of_hand(spot.hero), [villain], spot.board)
    odds = engine.price(spot.pot, spot.bet, all_in=True)
    verdict = engine.verdict(odds, equity.equity, len(spot.board))
    assert verdict is not None  # an all-in call always has one
    outs = engine.outs(spot.hero, villain, spot.board)
    return Solution(verdict.choice.capitalize(), Working(outs, equity, odds, verdict))


DRILL = Drill(
    slug="pot-odds",
    name="Pot odds",
    stage=1,
    blurb="They are all in. Is the price right?",
    kinds=DRAWS,
    deal=deal,
    solve=solve,
    check_link=face_up_link,
)

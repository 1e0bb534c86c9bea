"""Pot odds, face up: they are all in, or the verdict is the same whatever is bet later."""

from dataclasses import replace
from random import Random

from drills.dealing import DRAWS, behind_face_up, bet_of, face_up_decision, face_up_link
from drills.options import CALL_OR_FOLD, shares_weighed, suits_level
from drills.spots import Brief, Drill, Solution, Spot
from poker import engine
from poker.analysis import Facts
from poker.engine import Range

_SIZES = (1 / 5, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 3 / 2, 2)
_POTS = (range(600, 3001, 600), range(600, 4001, 200), range(550, 4001, 50))  # by level
# A smaller draw seldom has the price for one card, so chips behind would give its answer away.
_BIG_DRAWS = ("flush", "straight", "combo", "house")


def deal(rng: Random, brief: Brief) -> Spot:
    side = rng.choice((-1, 1))  # chosen first, so that calls and folds are equally common
    all_in = brief.kind not in _BIG_DRAWS or rng.random() < 0.5
    pot = rng.choice(_POTS[brief.level - 1])
    prices = [engine.pot_odds(pot + bet_of(pot, size), bet_of(pot, size)) for size in _SIZES]
    while True:
        hero, board, villain = behind_face_up(rng, brief, flops=0.65)
        shares = [*shares_weighed(hero, Range.of_hand(villain), board, all_in)]
        fitting = [odds for odds in prices if suits_level(side, odds, shares, brief.level)]
        if fitting and all(shares):
            bet = int(rng.choice(fitting).to_call)
            spot = Spot(DRILL.slug, brief.kind, CALL_OR_FOLD, hero, board, villain, pot, bet)
            spot = replace(spot, chips_behind=not all_in)
            if solve(spot).scored:
                return spot


def solve(spot: Spot) -> Solution:
    facts = Facts(face_up_decision(spot))
    assert facts.call
    assert facts.call.verdict  # there is a board
    right = facts.call.verdict.choice.capitalize()
    return Solution(right, facts, scored=right in CALL_OR_FOLD)


DRILL = Drill(
    slug="pot-odds",
    name="Pot odds",
    stage=1,
    blurb="They bet. Is the price right?",
    kinds=DRAWS,
    deal=deal,
    solve=solve,
    check_link=face_up_link,
)

"""Equity, face up: estimate it, then see where the rule of 2 and 4 goes wrong."""

from dataclasses import dataclass
from math import comb
from random import Random

from drills.dealing import DRAWS, behind_face_up, face_up_link
from drills.options import nearest_option, number_options
from drills.spots import MARGIN, Brief, Drill, Solution, Spot
from poker import engine
from poker.engine import Equity, Outs, Range
from poker.engine.counting.outs import Shortcut

_MARGINS = (0.04, 0.035, MARGIN)  # by level
_USUAL = range(8, 51)  # percent


@dataclass(frozen=True)
class Working:
    """The rule's estimate + `rounding` + `redraws` + `runner_runner` is the counted equity."""

    equity: Equity
    outs: Outs
    shortcut: Shortcut
    hit: float  # the chance that at least one out comes
    rounding: float
    redraws: float  # never positive: an out comes, and you still do not win
    runner_runner: float  # your share when no out comes


def deal(rng: Random, brief: Brief) -> Spot:
    while True:
        hero, board, villain = behind_face_up(rng, brief, flops=0.75)
        found = engine.outs(hero, Range.of_hand(villain), board)
        equity = engine.equity(Range.of_hand(hero), [Range.of_hand(villain)], board).equity
        if round(100 * equity) in _USUAL and set(found.shares.values()) == {1}:
            mistakes = _misestimates(found, equity, len(board))
            margin = 100 * _MARGINS[brief.level - 1]
            options = number_options(rng, 100 * equity, mistakes, margin, _USUAL, count=3)
            return Spot(DRILL.slug, brief.kind, options, hero, board, villain)


def solve(spot: Spot) -> Solution:
    hero, villain = Range.of_hand(spot.hero), Range.of_hand(spot.villain)
    equity = engine.equity(hero, [villain], spot.board)
    found = engine.outs(spot.hero, villain, spot.board)
    shortcut = engine.rule_of_2_and_4(spot.hero, found, spot.board)
    assert shortcut is not None  # you are dealt behind
    to_come = 5 - len(spot.board)
    miss = comb(found.unseen - len(found.shares), to_come) / comb(found.unseen, to_come)
    runner_runner = miss * engine.equity(hero, [villain], spot.board, list(found.shares)).equity
    hit = 1 - miss
    redraws = equity.equity - runner_runner - hit
    return Solution(
        nearest_option(spot, 100 * equity.equity),
        Working(equity, found, shortcut, hit, hit - shortcut.estimate, redraws, runner_runner),
        _misestimates(found, equity.equity, len(spot.board)),
    )


def _misestimates(found: Outs, equity: float, board_size: int) -> dict[str, str]:
    factor, other = (4, 2) if board_size == 3 else (2, 4)
    outs = len(found.shares)
    estimates = {
        round(100 * (1 - equity)): "is their equity, not yours",
        len(found.cards) * factor: "counts every card that improves your hand as an out",
        outs * other: f"multiplies the outs by {other}, and here the rule says {factor}",
        outs * factor: "is what the rule gives, and here the rule is well off",
    }
    return {str(estimate): how for estimate, how in estimates.items()}


DRILL = Drill(
    slug="equity",
    name="Equity",
    stage=1,
    blurb="Turn outs into your share of the pot.",
    kinds=DRAWS,
    deal=deal,
    solve=solve,
    check_link=face_up_link,
    unit="%",
)

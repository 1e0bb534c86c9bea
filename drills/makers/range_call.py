"""Call or fold against a range: on the river, and earlier only where the verdict is clear."""

from random import Random

from drills.lines import SIZES, deal_line, describe, range_link
from drills.options import CALL_OR_FOLD, shares_weighed, suits_level
from drills.spots import Brief, Drill, Solution, Spot
from poker.analysis import Facts
from poker.engine.cards.combos import COMBO_CARDS
from poker.engine.cards.holdings import NOTHING, OVERPAIR, Holdings
from poker.engine.rules.actions import FLOP, RIVER, TURN

# For each kind: its name, its street and their bet sizes.
_KINDS = {
    "small-river": ("small river bets", RIVER, SIZES[:2]),
    "big-river": ("big river bets", RIVER, SIZES[2:]),
    "turn": ("turn bets", TURN, SIZES[1:]),
    "flop": ("flop bets", FLOP, SIZES[1:]),
}


def deal(rng: Random, brief: Brief) -> Spot:
    side = rng.choice((-1, 1))  # chosen first, so that calls and folds are equally common
    _, street, sizes = _KINDS[brief.kind]
    while True:
        line = deal_line(rng, brief, street, rng.choice(sizes))
        holdings = Holdings(line.board)
        for combo in line.plausible_hands(rng, 40):
            hero = COMBO_CARDS[combo]
            # Nobody wonders whether to fold two pair, or to call with nothing.
            if OVERPAIR <= holdings.kind(combo) < NOTHING:
                shares = shares_weighed(hero, line.their_range, line.board, all_in=False)
                if suits_level(side, line.odds, shares, brief.level):
                    spot = line.spot(DRILL.slug, brief, CALL_OR_FOLD, hero)
                    if solve(spot).scored:
                        return spot


def solve(spot: Spot) -> Solution:
    seen = describe(spot)
    facts = Facts(seen.line.decision(spot.hero))
    assert facts.call
    assert facts.call.verdict  # there is a board
    right = facts.call.verdict.choice.capitalize()
    # A stored spot can stop being clear when the ranges are measured again.
    return Solution(right, facts, scored=right in CALL_OR_FOLD, seen=seen)


DRILL = Drill(
    slug="range-call",
    name="Call or fold against a range",
    stage=2,
    blurb="They bet, and you cannot see their cards.",
    kinds={key: name for key, (name, _, _) in _KINDS.items()},
    deal=deal,
    solve=solve,
    describe=describe,
    check_link=range_link,
)

"""Outs against a range: each card counts by how much of their better hands it overtakes."""

from dataclasses import dataclass
from random import Random

from drills.dealing import DRAWS, hands_drawing
from drills.lines import SIZES, deal_line, describe, range_link
from drills.options import nearest_option, number_options
from drills.spots import MARGIN, Brief, Drill, Solution, Spot
from poker import engine
from poker.engine import Outs
from poker.engine.counting.outs import CLEAN, DIRTY, TRAP
from poker.engine.rules.actions import FLOP, TURN

_OUTS_IN_MARGIN = MARGIN * 46  # on the turn, where an out is worth least
# One kind, since both come to about four outs and would make that answer too common.
_SMALL, _SMALL_DRAWS = "pairing", ("overcards", "pair")
_USUAL = range(3, 17)
_LEAST_AHEAD = 0.25  # with less of their range ahead of you, outs are beside the point
_LEAST_NOT_CLEAN = (0, 3, 6)  # by level


@dataclass(frozen=True)
class Working:
    outs: Outs
    worth: dict[str, float]  # what the clean, dirty and trap cards add to the effective outs


def deal(rng: Random, brief: Brief) -> Spot:
    draw = rng.choice(_SMALL_DRAWS) if brief.kind == _SMALL else brief.kind
    while True:
        line = deal_line(rng, brief, rng.choice((FLOP, TURN)), rng.choice(SIZES))
        for hero in hands_drawing(rng, line.plausible_hands(rng, 80), line.board, draw):
            found = engine.outs(hero, line.their_range, line.board)
            not_clean = sum(out.kind != CLEAN for out in found.cards)
            if (
                found.ahead_share >= _LEAST_AHEAD
                and round(found.effective) in _USUAL
                and not_clean >= _LEAST_NOT_CLEAN[brief.level - 1]
            ):
                options = number_options(
                    rng, found.effective, _miscounts(found), _OUTS_IN_MARGIN, _USUAL, count=3
                )
                return line.spot(DRILL.slug, brief, options, hero)


def solve(spot: Spot) -> Solution:
    seen = describe(spot)
    found = engine.outs(spot.hero, seen.line.their_range, spot.board)
    worth = {
        kind: sum(out.share for out in found.cards if out.kind == kind)
        for kind in (CLEAN, DIRTY, TRAP)
    }
    right = nearest_option(spot, found.effective)
    return Solution(right, Working(found, worth), _miscounts(found), seen=seen)


def _miscounts(found: Outs) -> dict[str, str]:
    counts = {
        sum(out.kind == CLEAN for out in found.cards): "counts only the clean outs",
        sum(out.improves for out in found.cards): "counts every improving card as a whole out",
    }
    return {str(count): how for count, how in counts.items()}


DRILL = Drill(
    slug="range-outs",
    name="Outs against a range",
    stage=2,
    blurb="Clean outs, dirty outs and traps.",
    kinds={key: DRAWS[key] for key in ("flush", "straight", "gutshot", "combo")}
    | {_SMALL: "overcards and pairs"},
    deal=deal,
    solve=solve,
    describe=describe,
    check_link=range_link,
)

"""Hands written as text, for the tests of this package."""

from poker.display.onlooker import Onlooker
from poker.engine import replay
from poker.engine.rules.view import view_of

NAMES = ("Pro 1", "Pro 2", "Pro 3", "Pro 4", "Pro 5", "You")
YOURS = Onlooker(5, NAMES)
HOLES = "2s3s JsJd 6s7s 8s9s QsQd AhKh"
TO_THE_FLOP = "p3 f, p4 f, p5 cbr 225, p6 cc, p1 f, p2 f, d db Qh7h2c"


def hand_after(actions, holes=HOLES, stacks=(10_000,) * 6):
    deal = [f"d dh p{seat} {hole}" for seat, hole in enumerate(holes.split(), 1)]
    return replay(deal + actions.split(", "), stacks, (50, 100))


def view_after(actions, **table):
    hand = hand_after(actions, **table)
    return view_of(hand, hand.to_act)

"""The hand that the introduction shows. Matiz AI has no part in it."""

from functools import cache

from poker import stakes
from poker.display.onlooker import Onlooker
from poker.display.scenes import Scene
from poker.display.story import story_of
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import apply_all
from table import seating

_BUTTON = stakes.PLAYERS - 1
_DEAL = [*(f"d dh p{seat + 1} ????" for seat in range(_BUTTON)), "d dh p6 AhKh"]
_PLAY = "p3 f, p4 f, p5 cbr 225, p6 cc, p1 f, p2 cc, d db Qh7h2c, p2 cc, p5 cbr 350"


@cache
def example_scene() -> Scene:
    hand = Hand(stakes.STACKS, stakes.BLINDS)
    apply_all(hand, _DEAL + _PLAY.split(", "))
    return story_of(hand, Onlooker(_BUTTON, seating.names_by_seat(_BUTTON)), None).scenes[-1]

"""The hand turned over: every card, the replay, and the equity against what was really held."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from poker.analysis import Facts
from poker.display.briefing import Briefing
from poker.display.links import Link
from poker.display.story import Story, story_of
from poker.engine import Cards, Range
from realhands.spots import RealSpot


class Holder(NamedTuple):
    name: str
    position: str
    hole: Cards
    shown: bool  # at the table
    net: int  # chips won or lost in the hand
    own: bool  # the seat that the player took


@dataclass(frozen=True)
class Reveal:
    story: Story
    step: int  # the scene in which the Pro is about to decide
    holders: tuple[Holder, ...]  # by seat
    rivals: tuple[Holder, ...]  # those whose ranges the facts assumed
    facts: Facts  # at the decision, against the rivals' real cards
    link: Link  # that count in Check a hand

    @property
    def own(self) -> Holder:
        return next(holder for holder in self.holders if holder.own)


def reveal(spot: RealSpot, briefing: Briefing) -> Reveal:
    hand, view, onlooker = spot.finished, spot.view, spot.onlooker
    holders = tuple(
        Holder(
            name=onlooker.names[seat],
            position=hand.names[seat],
            hole=hole,
            shown=bool(hand.shown[seat]),
            net=hand.stacks[seat] - hand.starting_stacks[seat],
            own=seat == view.seat,
        )
        for seat, hole in enumerate(hand.holes)
    )
    rivals = tuple(holders[rival.seat] for rival in briefing.rivals)
    face_up = briefing.facts.decision.against(Range.of_hand(rival.hole) for rival in rivals)
    return Reveal(
        story=story_of(hand, onlooker._replace(sees_all=True)),
        step=len(spot.so_far.log),
        holders=holders,
        rivals=rivals,
        facts=Facts(face_up),
        link=replace(briefing, facts=Facts(face_up)).link,
    )

"""The hand turned over: every card, the replay, and the equity against what was really held."""

from dataclasses import dataclass
from typing import NamedTuple

from poker import engine
from poker.display.facts import Facts
from poker.display.links import check_link
from poker.display.story import Story, story_of
from poker.engine import Cards, Equity, Range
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
    equity: Equity  # at the decision, against the rivals' real cards
    link: str  # that count in Check a hand

    @property
    def own(self) -> Holder:
        return next(holder for holder in self.holders if holder.own)


def reveal(spot: RealSpot, facts: Facts) -> Reveal:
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
    rivals = tuple(holders[rival.seat] for rival in facts.rivals)
    holes = [rival.hole for rival in rivals]
    return Reveal(
        story=story_of(hand, onlooker._replace(sees_all=True)),
        step=len(spot.so_far.log),
        holders=holders,
        rivals=rivals,
        equity=engine.equity(Range.of_hand(view.hole), [*map(Range.of_hand, holes)], view.board),
        link=check_link(view.hole, holes, view.board),
    )

"""A spot: one professional's decision in one recorded hand."""

from dataclasses import dataclass
from typing import NamedTuple

from poker.display.onlooker import Onlooker
from poker.display.story import Story, story_of
from poker.engine.rules.actions import PREFLOP, Action
from poker.engine.rules.hand import Hand
from poker.engine.rules.view import SeatView, view_of
from poker.histories.recorded.hands import (
    RESEARCH_AI,
    RecordedHand,
    RecordedHands,
    player_name,
)
from poker.stakes import BIG_BLIND


class Address(NamedTuple):
    """Both count from 1, as people read them. Every player's decisions are counted."""

    hand: int
    decision: int


@dataclass(frozen=True)
class RealSpot:
    """`so_far`, `view` and `story` hold nothing that came later; `finished` holds all of it."""

    address: Address
    recorded: RecordedHand
    so_far: Hand
    view: SeatView
    finished: Hand

    @property
    def pro(self) -> str:
        return player_name(self.recorded.players[self.view.seat])

    @property
    def made(self) -> Action:
        """What the Pro did."""
        return self.finished.actions[self.address.decision - 1]

    @property
    def onlooker(self) -> Onlooker:
        return Onlooker(self.view.seat, tuple(map(player_name, self.recorded.players)))

    @property
    def story(self) -> Story:
        return story_of(self.so_far, self.onlooker, after=None)

    @property
    def following(self) -> Address | None:
        """The same Pro's next decision in this hand."""
        hand, decision = self.address
        for number, action in enumerate(self.finished.actions[decision:], decision + 1):
            if action.seat == self.view.seat:
                return Address(hand, number)
        return None


def spot_at(hands: RecordedHands, address: Address) -> RealSpot | None:
    """None if there is no such decision, or if it is the Research AI's."""
    if not 1 <= address.hand <= len(hands):
        return None
    recorded = hands[address.hand - 1]
    so_far = recorded.replay(address.decision - 1)
    seat = so_far.to_act
    if seat is None or recorded.players[seat] == RESEARCH_AI:
        return None
    return RealSpot(address, recorded, so_far, view_of(so_far, seat), recorded.replay())


def faces_a_bet(action: Action) -> bool:
    """Whether the player had a bet or raise to answer. The blinds alone are neither."""
    return action.current_bet > (BIG_BLIND if action.street == PREFLOP else 0)

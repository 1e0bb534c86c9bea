"""A hand that somebody played, whichever site or format wrote it down. It holds no names."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from poker.engine.rules.actions import Action
from poker.engine.rules.hand import Hand
from poker.engine.rules.phh import apply_all, apply_phh
from poker.engine.rules.view import SeatView, view_of


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """Amounts are whole chips, `scale` to the record's own unit. Lists are PHH's."""

    site: str = ""
    id: str = ""  # the site's number for the hand
    played: str = ""  # `2025-08-16 12:28:29` by the site's clock, or as much of it as is known
    currency: str = ""  # a symbol; empty for chips
    tournament: bool = False
    scale: int = 1
    stacks: list[int]
    blinds: list[int]
    antes: list[int]
    min_bet: int = 0
    donated: int = 0
    actions: list[str]
    seat: int | None = None  # yours, if the record says
    rake: int = 0  # everything that the house took from the pot
    taken: list[int] | None = None  # by seat, after rake and cash-outs; None for an unfinished hand

    def replay(self, steps: int | None = None) -> Hand:
        """The hand after all of its actions, or this many. Its payouts know nothing of rake."""
        hand = Hand(self.stacks, self.blinds, self.antes, self.min_bet, self.donated)
        return apply_all(hand, self.actions[:steps])

    def turns(self, seat: int | None) -> Iterator[tuple[int, SeatView, Action]]:
        """A seat's decisions, or everyone's: the step, what they could see, and what they did."""
        hand = self.replay(0)
        for step, text in enumerate(self.actions):
            to_act = hand.to_act
            view = view_of(hand, to_act) if to_act is not None and seat in (None, to_act) else None
            apply_phh(hand, text)
            if view:
                yield step, view, hand.actions[-1]

    def fingerprint(self) -> str:
        """The same for two copies of a hand, even if one gives away more of the others' cards."""
        own = "" if self.seat is None else self.actions[self.seat]
        play = [step for step in self.actions[len(self.stacks) :] if " sm" not in step]
        facts = (self.site, self.id, self.stacks, self.blinds, self.antes, own, play, self.taken)
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class SetAside:
    """A hand that can't be read. The reason quotes no name."""

    id: str  # empty if the text gives no number
    reason: str

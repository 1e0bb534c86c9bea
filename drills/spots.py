"""What every drill is made of: a spot to ask about, and the solution that the engine gives it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from poker.display.links import Link
from poker.engine import Cards, cards_text, parse_cards

LEVELS = (1, 2, 3)
MARGIN = 0.03  # no question hangs on less equity than this

_CARD_FIELDS = ("hero", "board", "villain")


@dataclass(frozen=True)
class Spot:
    """All that a question is. It is stored whole, so it outlives the code that dealt it."""

    drill: str
    kind: str
    options: tuple[str, ...]
    hero: Cards
    board: Cards = ()
    villain: Cards = ()  # empty when their cards are face down
    pot: int = 0  # before their bet
    bet: int = 0
    chips_behind: bool = False  # their cards are face up, and yet their bet is not all in
    seat: str = ""  # yours, when everyone has folded to you
    actions: tuple[str, ...] = ()  # in PHH notation, when their range follows from the betting
    measured: bool = False  # their pre-flop range is the measured one, not the baseline chart

    @property
    def all_in(self) -> bool:
        """Never with their cards face down: the measured ranges describe ordinary bets."""
        return bool(self.bet and self.villain) and not self.chips_behind

    def to_json(self) -> dict[str, Any]:
        return {
            name: cards_text(value) if name in _CARD_FIELDS else value
            for name, value in vars(self).items()
            if value
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        cards = {name: parse_cards(data.get(name, "")) for name in _CARD_FIELDS}
        lists = {name: tuple(data.get(name, ())) for name in ("options", "actions")}
        return cls(**{**data, **cards, **lists})


@dataclass(frozen=True)
class Solution:
    right: str  # one of the spot's options
    working: object  # whatever the drill's template draws
    mistakes: Mapping[str, str] = field(default_factory=dict)  # how people reach a wrong option
    scored: bool = True
    seen: object = None  # as the drill's `describe` gives it

    def mark(self, choice: str) -> bool | None:
        """Whether the choice is right; None if the question is not scored."""
        return choice == self.right if self.scored else None


@dataclass(frozen=True)
class Brief:
    """The question that a round asks a drill for."""

    kind: str
    level: int
    measured: bool = False


@dataclass(frozen=True)
class Drill:
    """Its lesson, question and working are the macros of templates/drills/makers/<slug>.html."""

    slug: str
    name: str
    stage: int  # 0 is the warm-up, 1 has their cards face up, and 2 face down
    blurb: str
    kinds: Mapping[str, str]  # a key fit for a link, and its name on screen
    deal: Callable[[Random, Brief], Spot]
    solve: Callable[[Spot], Solution]
    # What the question shows beyond the spot itself. It must not give the answer away.
    describe: Callable[[Spot], object] = lambda spot: None
    check_link: Callable[[Spot], Link] | None = None
    unit: str = ""  # follows each option

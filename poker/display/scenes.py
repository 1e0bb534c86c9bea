"""The table as it looked at each step of a hand. A scene holds no card that was still hidden."""

from typing import NamedTuple

from poker.display.onlooker import Onlooker
from poker.display.outcome import Outcome
from poker.engine.cards.deck import Cards
from poker.engine.rules.actions import BOARD, FOLD, MOST_SEATS, MUCK, Action, CardEvent
from poker.engine.rules.hand import Hand

DEAL, MOVE, CARDS, PAYOUT = "deal", "move", "cards", "payout"

_FACE_DOWN = (None, None)
_SHORT_POSITIONS = {"Small blind": "SB", "Big blind": "BB", "Button": "BTN"}


class Seat(NamedTuple):
    place: int  # 0 is the bottom of the oval, then clockwise
    name: str
    position: str
    button: bool
    stack: str
    bet: str
    cards: tuple[int | None, ...]  # None is face down
    playing: Cards | None  # at a showdown, the cards to leave bright
    tag: str  # the last move on this street, or the hand shown
    state: str  # class names: the last move's kind, and any of out, turn, fresh and winner


class Scene(NamedTuple):
    step: int  # as in the lines of the log
    kind: str  # what led to it: DEAL, MOVE, CARDS or PAYOUT
    seats: tuple[Seat, ...]
    board: Cards
    fresh_cards: int  # how many of the board's have just been dealt
    playing: Cards | None
    pot: str  # this street's bets included

    @property
    def places(self) -> int:
        """How many places the oval is laid out for."""
        return _places(len(self.seats))


def scenes_of(
    hand: Hand, onlooker: Onlooker, outcome: Outcome | None, after: int = 0
) -> list[Scene]:
    """The scenes with a step beyond `after`, and always the last."""
    stage = _Stage(hand, onlooker)
    last = len(hand.log) + (outcome is not None)
    scenes = []
    for step in range(hand.players, len(hand.log) + 1):
        if step > hand.players:
            stage.take(hand.log[step - 1])
        if step > after or step == last:
            scenes.append(stage.scene(step))
    if outcome:
        scenes.append(stage.payout(last, outcome))
    return scenes


def _places(players: int) -> int:
    return 6 if players <= 6 else MOST_SEATS


def _place(clockwise: int, players: int) -> int:
    return round(clockwise * _places(players) / players)


class _Stage:
    """The chips and cards on show. Unlike the rules, it leaves bets out until the next card."""

    def __init__(self, hand: Hand, onlooker: Onlooker) -> None:
        self.hand, self.onlooker = hand, onlooker
        forced = zip(hand.starting_stacks, hand.antes, hand.posted, strict=True)
        self.stacks = [stack - ante - blind for stack, ante, blind in forced]
        self.bets = list(hand.posted)
        self.pot = hand.donated + sum(hand.antes) + sum(hand.posted)
        self.moves = [""] * hand.players
        self.out = [False] * hand.players
        self.face_up = [onlooker.sees_all or seat == onlooker.seat for seat in range(hand.players)]
        self.board: Cards = ()
        self.actions_left = len(hand.actions)
        self.returned = list(hand.returned)

    def take(self, entry: Action | CardEvent) -> None:
        if isinstance(entry, Action):
            self.actions_left -= 1
            self.stacks[entry.seat] -= entry.paid
            self.pot += entry.paid
            self.bets[entry.seat] = entry.to
            self.moves[entry.seat] = entry.kind
            self.out[entry.seat] = entry.kind == FOLD
            return
        self._gather_bets()
        if entry.kind == BOARD:
            self.board += entry.cards
        elif entry.kind == MUCK:
            self.moves[entry.seat], self.out[entry.seat] = MUCK, True
        else:
            self.face_up[entry.seat] = True

    def scene(self, step: int) -> Scene:
        log = self.hand.log
        entry, coming = log[step - 1], log[step] if step < len(log) else None
        turn = coming.seat if isinstance(coming, Action) else None if coming else self.hand.to_act
        kind = DEAL if step == self.hand.players else MOVE if isinstance(entry, Action) else CARDS
        fresh = None if kind == DEAL else entry.seat
        seats = tuple(
            self._seat(seat, "turn" if seat == turn else "fresh" if seat == fresh else "")
            for seat in range(self.hand.players)
        )
        dealt = len(entry.cards) if isinstance(entry, CardEvent) and entry.kind == BOARD else 0
        return Scene(step, kind, seats, self.board, dealt, None, self.onlooker.unit.text(self.pot))

    def payout(self, step: int, outcome: Outcome) -> Scene:
        self._gather_bets()
        self.stacks = self.hand.stacks
        unit, seats = self.onlooker.unit, []
        for number in range(self.hand.players):
            won, shown = outcome.winnings.get(number), outcome.shown.get(number)
            seat = self._seat(number, "winner" if won else "")
            if shown:
                playing = shown.best.five if won else ()
                seat = seat._replace(tag=shown.best.category.capitalize(), playing=playing)
            seats.append(seat._replace(bet=unit.signed(won)) if won else seat)
        pot = unit.text(self.pot)
        return Scene(step, PAYOUT, tuple(seats), self.board, 0, outcome.playing, pot)

    def _gather_bets(self) -> None:
        self.bets = [0] * self.hand.players
        self.moves = [move if out else "" for move, out in zip(self.moves, self.out, strict=True)]
        if not self.actions_left:  # a bet goes uncalled only when it ends all the betting
            self.stacks = [sum(pair) for pair in zip(self.stacks, self.returned, strict=True)]
            self.pot -= sum(self.returned)
            self.returned = [0] * self.hand.players

    def _seat(self, seat: int, emphasis: str) -> Seat:
        hand, unit, move = self.hand, self.onlooker.unit, self.moves[seat]
        hole = tuple(sorted(hand.holes[seat], reverse=True)) if self.face_up[seat] else ()
        all_in = not self.stacks[seat] and not self.out[seat]
        return Seat(
            place=_place((seat - self.onlooker.seat) % hand.players, hand.players),
            name=self.onlooker.names[seat],
            position=_SHORT_POSITIONS.get(hand.names[seat], hand.names[seat]),
            button=seat == hand.players - 1,
            stack=unit.text(self.stacks[seat]),
            bet=unit.text(self.bets[seat]) if self.bets[seat] else "",
            cards=hole or (() if self.out[seat] else _FACE_DOWN),
            playing=None,
            tag="All in" if all_in else move.capitalize(),
            state=f"did-{move or 'nothing'} {'out' if self.out[seat] else ''} {emphasis}",
        )

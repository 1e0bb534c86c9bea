"""What one seat may see of a hand. Whatever advises or plays is given this, never the hand."""

from collections.abc import Callable
from typing import Final, NamedTuple

from poker.engine.cards.deck import Cards
from poker.engine.rules.actions import Action, Move
from poker.engine.rules.hand import Hand
from poker.engine.rules.legality import grouped, move_refusal
from poker.engine.rules.pots import Payout, winnable

_STEPS_A_BLIND: Final = 20  # five chips, at blinds of 50/100


class SeatView(NamedTuple):
    """A frozen moment of a hand. Only `hole` is private; tuples of seats run from seat 0."""

    seat: int
    hole: Cards
    names: tuple[str, ...]
    blinds: tuple[int, int]
    starting_stacks: tuple[int, ...]
    street: int
    board: Cards
    actions: tuple[Action, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # on this street
    committed: tuple[int, ...]  # in the whole hand, antes included
    folded: tuple[bool, ...]
    shown: tuple[Cards, ...]  # empty for a seat that has not shown
    pot: int  # this street's bets included
    current_bet: int
    to_act: int | None  # the next three are this seat's legal moves
    to_call: int  # capped by its stack; 0 means that it may check
    min_raise_to: int | None  # None when it may not bet or raise
    max_raise_to: int | None
    payouts: tuple[Payout, ...]  # empty until the hand is over
    antes: tuple[int, ...] = ()
    donated: int = 0  # what the house added to the pot
    why_no_raise: str = ""


def view_of(hand: Hand, seat: int) -> SeatView:
    return SeatView(
        seat,
        hand.holes[seat],
        hand.names,
        hand.blinds,
        hand.starting_stacks,
        hand.street,
        hand.board,
        tuple(hand.actions),
        tuple(hand.stacks),
        tuple(hand.bets),
        tuple(hand.committed),
        tuple(hand.folded),
        tuple(hand.shown),
        hand.pot,
        hand.current_bet,
        hand.to_act,
        hand.to_call,
        hand.min_raise_to,
        hand.max_raise_to,
        hand.payouts,
        hand.antes,
        hand.donated,
        hand.why_no_raise,
    )


def refusal_at(view: SeatView, move: Move, write: Callable[[int], str] = grouped) -> str | None:
    """What the hand would say to this move, or None if it is legal. `write` words an amount."""
    least, most = view.min_raise_to, view.max_raise_to
    return move_refusal(
        move.kind, move.to, view.to_call, view.current_bet, least, most, view.why_no_raise, write
    )


def pot_sized(view: SeatView, share: float) -> int:
    """A bet or raise of this share of the pot, as a round total. It may not be legal."""
    step = max(view.blinds[1] // _STEPS_A_BLIND, 1)
    return round((view.current_bet + share * (view.pot + view.to_call)) / step) * step


def contested_pot(view: SeatView) -> int:
    """The part of the pot that the viewer could win: bets beyond their stack don't count."""
    reach = view.starting_stacks[view.seat]
    return view.donated + winnable(view.seat, reach, view.committed, view.antes)

"""The main pot and side pots: who can win each, and who does."""

from collections.abc import Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who can win it


class Payout(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who was in for it
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # the chips of each winner


def winnable(seat: int, reach: int, committed: Sequence[int], antes: Sequence[int] = ()) -> int:
    """The most that a seat can win of these chips, if it puts in `reach` in all, its ante included.

    Bets are matched chip for chip. Antes are dead money, which any bet at all plays for.
    """
    bet = reach - antes[seat] if antes else reach
    total = 0
    for other in range(len(committed)):
        ante: int = antes[other] if antes else 0
        total += min(committed[other] - ante, bet) + (ante if bet else min(ante, reach))
    return total


def build_pots(
    committed: Sequence[int],
    stacks: Sequence[int],
    folded: Sequence[bool],
    antes: Sequence[int] = (),
    donated: int = 0,
) -> list[Pot]:
    """The main pot, then each side pot. Every all-in caps a pot at what that player can win."""
    everything = donated + sum(committed)
    live = [seat for seat in range(len(stacks)) if not folded[seat]]
    if all(stacks[seat] for seat in live):
        return [Pot(everything, tuple(live))]
    caps = [
        everything if stacks[seat] else donated + winnable(seat, committed[seat], committed, antes)
        for seat in live
    ]
    pots = []
    floor = 0
    for cap in sorted(set(caps)):
        seats = tuple([live[place] for place in range(len(live)) if caps[place] >= cap])
        pots.append(Pot(cap - floor, seats))
        floor = cap
    return pots


def pay_out(pot: Pot, scores: list[int]) -> Payout:
    """Split a pot among its best scores. Odd chips go one each, clockwise from the button."""
    best = max([scores[seat] for seat in pot.seats])
    winners = tuple([seat for seat in pot.seats if scores[seat] == best])
    share, odd = pot.amount // len(winners), pot.amount % len(winners)
    shares = tuple([share + 1 if place < odd else share for place in range(len(winners))])
    return Payout(pot.amount, pot.seats, winners, shares)

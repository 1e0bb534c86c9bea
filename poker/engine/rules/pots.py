"""The main pot and side pots: who can win each, and who does."""

from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who can win it


class Payout(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who was in for it
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # the chips of each winner


def build_pots(committed: list[int], stacks: list[int], folded: list[bool]) -> list[Pot]:
    """The main pot, then each side pot. Every all-in caps a pot at what that player put in."""
    live = [seat for seat in range(len(stacks)) if not folded[seat]]
    caps = {committed[seat] for seat in live if not stacks[seat]}
    caps.add(max(committed))
    pots = []
    floor = 0
    for cap in sorted(caps):
        amount = sum([min(chips, cap) - floor for chips in committed if chips > floor])
        seats = tuple([seat for seat in live if stacks[seat] or committed[seat] >= cap])
        pots.append(Pot(amount, seats))
        floor = cap
    return pots


def pay_out(pot: Pot, scores: list[int]) -> Payout:
    """Split a pot among its best scores. Odd chips go one each, clockwise from the button."""
    best = max([scores[seat] for seat in pot.seats])
    winners = tuple([seat for seat in pot.seats if scores[seat] == best])
    share, odd = pot.amount // len(winners), pot.amount % len(winners)
    shares = tuple([share + 1 if place < odd else share for place in range(len(winners))])
    return Payout(pot.amount, pot.seats, winners, shares)

"""How a finished hand ended: the hands shown, and who won each pot."""

from typing import NamedTuple

from poker.display.onlooker import Onlooker
from poker.engine.cards.deck import Cards
from poker.engine.cards.evaluator import FLUSH, FULL_HOUSE, STRAIGHT, STRAIGHT_FLUSH, category_of
from poker.engine.cards.naming import BestHand, best_hand
from poker.engine.rules.hand import Hand
from poker.engine.rules.pots import Payout


class Shown(NamedTuple):
    name: str
    hole: Cards
    best: BestHand
    won: str  # empty for a loser


class Outcome(NamedTuple):
    pots: tuple[str, ...]  # a sentence for each, the main pot first
    shown: dict[int, Shown]  # by seat, the best hand first; empty without a showdown
    winnings: dict[int, int]  # the chips that each winner takes from the middle
    playing: Cards | None  # the cards in the winners' best fives; None without a showdown
    net: int  # the onlooker's gain, in chips


def outcome_of(hand: Hand, onlooker: Onlooker) -> Outcome:
    winnings: dict[int, int] = {}
    for payout in hand.payouts:
        for winner, share in zip(payout.winners, payout.shares, strict=True):
            winnings[winner] = winnings.get(winner, 0) + share

    # The board goes first so that, of two cards that serve alike, the board's is marked.
    bests = {
        seat: best_hand(hand.board + hole)
        for seat, hole in enumerate(hand.shown)
        if hole and len(hand.board) == 5
    }
    shown = {
        seat: Shown(
            onlooker.names[seat],
            hand.shown[seat],
            bests[seat],
            onlooker.unit.text(winnings[seat]) if seat in winnings else "",
        )
        for seat in sorted(bests, key=lambda seat: -bests[seat].score)
    }
    main_winners = [seat for seat in hand.payouts[0].winners if seat in bests]
    playing = tuple(card for seat in main_winners for card in bests[seat].five)
    pots = tuple(
        _who_won(payout, _pot_name(place, len(hand.payouts)), bests, onlooker)
        for place, payout in enumerate(hand.payouts)
    )
    net = hand.stacks[onlooker.seat] - hand.starting_stacks[onlooker.seat]
    return Outcome(pots, shown, winnings, playing or None, net)


def _pot_name(place: int, pots: int) -> str:
    if place == 0:
        return "the pot" if pots == 1 else "the main pot"
    return "the side pot" if pots == 2 else f"side pot {place}"


def _who_won(payout: Payout, pot: str, bests: dict[int, BestHand], onlooker: Onlooker) -> str:
    *others, last = payout.winners
    if others:
        who = f"{', '.join(onlooker.names[seat] for seat in others)} and {onlooker.names[last]}"
        winners = f"{who} split"
    else:
        winners = onlooker.says(last, "win")
    holding = f" with {_with_article(bests[last])}" if last in bests else ""
    return f"{winners} {pot} of {onlooker.unit.text(payout.amount)}{holding}"


def _with_article(best: BestHand) -> str:
    """`a flush, ace high`, but `two pair, kings and sevens, ace kicker`."""
    singular = category_of(best.score) in (STRAIGHT, FLUSH, FULL_HOUSE, STRAIGHT_FLUSH)
    return f"a {best.name}" if singular else best.name

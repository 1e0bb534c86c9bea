"""A result with the luck of an all-in taken out."""

from poker import engine
from poker.engine.rules.actions import BOARD_SIZES, PREFLOP, RIVER
from poker.engine.rules.hand import Hand
from poker.engine.rules.pots import Payout


def adjusted_net(hand: Hand, seat: int) -> float:
    """The seat's gain in chips, had each pot been shared by equity when the betting ended.

    That is its real gain unless it went to a showdown with cards still to come.
    """
    street = hand.actions[-1].street if hand.actions else PREFLOP
    if street == RIVER or not hand.shown[seat]:
        return hand.stacks[seat] - hand.starting_stacks[seat]
    board = hand.board[: BOARD_SIZES[street]]
    pots = [pot for pot in hand.payouts if seat in pot.seats]
    return sum(pot.amount * _share(hand, seat, pot, board) for pot in pots) - hand.committed[seat]


def _share(hand: Hand, seat: int, pot: Payout, board: engine.Cards) -> float:
    rivals = [engine.Range.of_hand(hand.shown[other]) for other in pot.seats if other != seat]
    if not rivals:
        return 1.0
    dead = [
        card for other, hole in enumerate(hand.shown) if other not in pot.seats for card in hole
    ]
    return engine.equity(engine.Range.of_hand(hand.shown[seat]), rivals, board, dead).equity

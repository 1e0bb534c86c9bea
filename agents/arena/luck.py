"""What the board's cards were worth to a seat. Taking it out lets a learner see a small edge."""

from collections.abc import Iterable
from functools import lru_cache

from agents.arena.dealing import Deal, Strategy, winnings
from poker.engine import Cards, Range, equity
from poker.engine.rules.actions import BOARD_SIZES, FOLD, Move
from poker.engine.rules.hand import Hand
from poker.stakes import BIG_BLIND


def value_of(
    deal: Deal, moves: Iterable[Move], seat: int, hero: Strategy, rival: Strategy
) -> float:
    """What the hero wins when the hand is played on from these moves, less its luck."""
    ending = deal.play_out(deal.start(moves), seat, hero, rival)
    return winnings(ending, seat) - card_luck(ending, seat)


def card_luck(hand: Hand, seat: int) -> float:
    """In big blinds: each street's change in equity times the pot, while two players were left.

    Its mean is nothing, but for the slight effect of the cards that others folded.
    """
    luck = 0.0
    for street in range(1, BOARD_SIZES.index(len(hand.board)) + 1):
        earlier = [action for action in hand.actions if action.street < street]
        live = set(range(hand.players)) - {a.seat for a in earlier if a.kind == FOLD}
        if seat in live and len(live) == 2:
            holes = hand.holes[seat], hand.holes[(live - {seat}).pop()]
            before, after = (_equity(*holes, hand.board[: BOARD_SIZES[street - n]]) for n in (1, 0))
            pot = next((a.pot for a in hand.actions if a.street == street), hand.pot)
            luck += (after - before) * pot
    return luck / BIG_BLIND


@lru_cache(maxsize=256)
def _equity(mine: Cards, theirs: Cards, board: Cards) -> float:
    return equity(Range.of_hand(mine), [Range.of_hand(theirs)], board).equity

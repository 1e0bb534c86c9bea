"""A hand's equity against the frozen ranges."""

from math import prod

from agents.arena.frozen.ranges import frozen_range
from agents.matchups import matchups
from agents.seat import last_raise, main_rival, raises_this_street, rivals
from poker.engine.rules.actions import pot_fraction
from poker.engine.rules.view import SeatView

_OUTSIZED = 1.6  # times the pot; the rates say little about a larger bet


def equity_against_field(view: SeatView) -> float:
    """The product of the equities against each rival in the pot."""
    hand, others = matchups(view.hole, view.board), rivals(view)
    seats = {action.seat for action in view.actions if action.seat in others} | {main_rival(view)}
    return prod([hand.equity_against(frozen_range(view, seat)) for seat in sorted(seats)])


def equity_when_called(view: SeatView, share: float) -> float:
    """Against this top share of the main rival's range."""
    hand = matchups(view.hole, view.board)
    theirs = hand.unblocked(frozen_range(view, main_rival(view)))
    return hand.ranking.strongest(theirs, [share], hand.equity)[0]


def equity_facing_bet(view: SeatView) -> float:
    """An outsized bet is taken for the top of the bettor's range, and some bluffs."""
    bet = last_raise(view.actions)
    if bet is None or pot_fraction(bet) <= _OUTSIZED:
        return equity_against_field(view)
    hand, bettor = matchups(view.hole, view.board), main_rival(view)
    theirs = hand.unblocked(frozen_range(view, bettor, before_this_street=True))
    pots = (view.bets[view.seat] + view.to_call) / max(view.pot - sum(view.bets), sum(view.blinds))
    value, bluff = hand.ranking.strongest(theirs, (max(0.8 / (1 + pots), 0.04), 1), hand.equity)
    bluffs = 0.35 * 0.6 ** max(raises_this_street(view) - 1, 0)
    matched = [seat for seat in rivals(view) if view.bets[seat] == view.current_bet]
    to_beat = len({bettor, *matched}) if view.to_call else 1
    return ((1 - bluffs) * value + bluffs * bluff) ** to_beat

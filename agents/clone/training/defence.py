"""Which folds to turn into calls, so that a rival cannot profit by betting any two cards.

The professionals fold most of a range that has only checked. A copy of that is beaten by betting
at every sign of weakness. So the top of the seat's own range goes on, as much of it as the size
of the bet demands: a bet of the pot shows a profit as soon as it wins half the time.
"""

from agents.clone.training.curves import TINY_BET, chance, ramp
from agents.matchups import matchups
from agents.reading import equity_against_any_bet, range_of
from agents.seat import last_raise, price_of, raises_this_street, rivals
from poker.engine.rules.actions import BET, CALL, FLOP, RIVER, TURN, Action, pot_fraction
from poker.engine.rules.view import SeatView

# What a bluff with no equity is allowed to make, in pots. Calling costs chips against a rival who
# never bluffs, so more is conceded to one who also bet the street before.
_CONCEDED = {FLOP: 0.2, TURN: 0.15, RIVER: 0.1}
_MORE_TO_A_SECOND_BET = 0.5
_CONCEDED_TO_AN_ODD_SIZE = 0.05

# In shares of the pot: where a size starts to be odd, and where it wholly is.
_OVERBET = (1, 2)
_OUTSIZED_THREE_BET = (1.9, 2.4)

_THREE_BET_AT_RISK = 0.5  # any two cards win back about half of a three-bet that is called
_BEYOND_THE_PRICE = 0.05  # the equity that a call needs against a rival who bets everything
_DOUBT = 0.05


def defence(view: SeatView) -> float:
    """The share of its folds that this hand should turn into calls."""
    bet = last_raise(view.actions)
    if not view.to_call or bet is None:
        return 0
    if bet.kind == BET:
        foldable = (bet.paid + _conceded(view, bet) * bet.pot) / (bet.paid + bet.pot)
        # The top of a range can still be too weak to beat a bluff.
        lead = equity_against_any_bet(view) - price_of(view) - _BEYOND_THE_PRICE
        return _in_minimum_defence(view, foldable) * chance(lead, _DOUBT)
    entered = any(action.seat == view.seat for action in view.actions)
    if not view.board and entered and raises_this_street(view) == 2:
        risked = _THREE_BET_AT_RISK * bet.paid
        needed = _in_minimum_defence(view, risked / (risked + bet.pot))
        return needed * ramp(pot_fraction(bet), *_OUTSIZED_THREE_BET)
    return 0


def _conceded(view: SeatView, bet: Action) -> float:
    size, conceded = pot_fraction(bet), _CONCEDED[view.street]
    earlier = last_raise([action for action in view.actions if action.street == view.street - 1])
    if earlier and earlier.seat == bet.seat:
        conceded += _MORE_TO_A_SECOND_BET * (1 - ramp(pot_fraction(earlier), *TINY_BET))
    odd = max(ramp(size, *_OVERBET), ramp(size, *TINY_BET))
    return conceded + odd * (_CONCEDED_TO_AN_ODD_SIZE - conceded)


def _in_minimum_defence(view: SeatView, foldable: float) -> float:
    """Whether the hand is too high in its own range to fold, if all may fold only this often."""
    share = foldable ** (1 / len(rivals(view)))  # for each of those who face the bet
    telling = tuple([action for action in view.actions if not _is_cheap_call(action)])
    hand, mine = (
        matchups(view.hole, view.board),
        range_of(view._replace(actions=telling), view.seat),
    )
    place = float(hand.ranking.percentiles(mine)[hand.combo])
    return chance(place - share, doubt=min(share, 1 - share) / 4)


def _is_cheap_call(action: Action) -> bool:
    """Nearly any hand calls a tiny bet, which the measured ranges do not know."""
    return action.kind == CALL and action.street >= FLOP and action.paid < TINY_BET[1] * action.pot

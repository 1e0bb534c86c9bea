"""Which folds to give up, so that a rival cannot profit by betting any two cards.

The professionals fold most of a range that has only checked, and much of one that is three-bet. A
copy of that is beaten by betting at every sign of weakness. So the top of the seat's own range
goes on, as much of it as the size of the bet demands: a bet of the pot shows a profit as soon as
it wins half the time.
"""

from agents.clone.curves import TINY_BET, chance, ramp
from agents.reading import Appraisal
from agents.seat import at_stake, last_raise, raises_this_street
from poker.engine.rules.actions import BET, FLOP, RIVER, TURN, Action, pot_fraction
from poker.engine.rules.view import SeatView

# What a bluff with no equity is allowed to make, in pots. Calling costs chips against a rival who
# never bluffs, so more is conceded to one who raises, or who also bet the street before.
_CONCEDED = {FLOP: 0.2, TURN: 0.05, RIVER: 0.1}
_MORE_TO_A_SECOND_BET = 0.2
_MORE_TO_A_RAISE = 0.5
_CONCEDED_TO_AN_OVERBET = {FLOP: 0.2, TURN: 0.15, RIVER: 0.05}
_OVERBET = (1, 2)  # in shares of the pot: where a bet starts to be one, and where it wholly is

_THREE_BET_AT_RISK = 0.7  # any two cards win back about a third of a three-bet that is called
_BEYOND_THE_PRICE = 0.02  # the equity that a call needs against a rival who bets everything
_DOUBT = 0.05

# Before the flop, some of the added defence raises, or a three-bet would always see a flop.
_FOUR_BET = 0.2
_ROOM_TO_BLUFF = 2.0  # pots behind


def defence(appraisal: Appraisal) -> float:
    """The share of its folds with which this hand should go on."""
    view = appraisal.view
    bet, raises = last_raise(view.actions), raises_this_street(view)
    if not view.to_call or bet is None:
        return 0
    if view.board and raises <= 2:
        foldable = (bet.paid + _conceded(view, bet) * bet.pot) / (bet.paid + bet.pot)
        # The top of a range can still be too weak to beat a bluff.
        lead = appraisal.equity_against_any_bet() - appraisal.price - _BEYOND_THE_PRICE
        return _in_minimum_defence(appraisal, foldable) * chance(lead, _DOUBT)
    if raises == 2 and any(action.seat == view.seat for action in view.actions):
        risked = bet.paid * (_THREE_BET_AT_RISK if view.to_call < at_stake(view) / 3 else 1)
        return _in_minimum_defence(appraisal, risked / (risked + bet.pot))
    return 0


def raised_in_defence(view: SeatView) -> float:
    """The share of that defence that raises."""
    room = at_stake(view) - view.to_call >= _ROOM_TO_BLUFF * (view.pot + view.to_call)
    return _FOUR_BET if room and not view.board else 0


def _conceded(view: SeatView, bet: Action) -> float:
    size, conceded = pot_fraction(bet), _CONCEDED[view.street]
    if bet.kind != BET:
        return conceded + _MORE_TO_A_RAISE
    earlier = last_raise([action for action in view.actions if action.street == view.street - 1])
    if earlier and earlier.seat == bet.seat:
        conceded += _MORE_TO_A_SECOND_BET * (1 - ramp(pot_fraction(earlier), *TINY_BET))
    conceded += ramp(size, *_OVERBET) * (_CONCEDED_TO_AN_OVERBET[view.street] - conceded)
    return conceded * (1 - ramp(size, *TINY_BET))


def _in_minimum_defence(appraisal: Appraisal, foldable: float) -> float:
    """Whether the hand is too high in its own range to fold, if all may fold only this often."""
    share = foldable ** (1 / len(appraisal.rivals))  # for each of those who face the bet
    return chance(appraisal.place - share, doubt=min(share, 1 - share) / 4)

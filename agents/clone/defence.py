"""Which folds to give up, so that a rival cannot profit by betting any two cards.

The professionals fold most of a range that has only checked, and much of one that is three-bet. A
copy of that is beaten by betting at every sign of weakness. So the top of the seat's own range
goes on, as much of it as the size of the bet demands: a bet of the pot shows a profit as soon as
it wins half the time.
"""

from agents.clone.attack import room_to_bluff
from agents.clone.curves import SMALL_BET, chance, ramp
from agents.reading import Appraisal
from agents.seat import at_stake, bet_faced, costs_the_stack, last_lead, opened, raises_this_street
from poker.engine.rules.actions import BET, FLOP, RIVER, TURN, Action, pot_fraction
from poker.engine.rules.view import SeatView

# What a bluff with no equity is allowed to make, in pots. Calling costs chips against a rival who
# never bluffs, so before the river more is conceded to one who also bet the street before. A bet
# that is small, or an overbet, is allowed nothing.
_CONCEDED = {FLOP: 0.3, TURN: 0.15, RIVER: 0.1}
_CONCEDED_TO_THE_LEADER = {FLOP: 0.5, TURN: 0.4, RIVER: 0.1}
_CONCEDED_TO_A_RAISE = 0.2
_OVERBET = (1, 2)  # in shares of the pot: where a bet starts to be one, and where it wholly is

_THREE_BET_AT_RISK = 0.7  # any two cards win back about a third of a three-bet that is called
_BEYOND_THE_PRICE = 0.1  # the equity that a call needs against a rival who bets everything
_DOUBT = 0.05
_DOUBT_OF_PLACE = 0.4  # of the smaller part of the range; a sharp cut is easy to play against

_PRICED_IN = 1.05  # times the price: the share of the pot with which a last call is always made
_DOUBT_OF_PRICE = 0.05

# Before the flop, some of the added defence raises, or a three-bet would always see a flop.
_FOUR_BET = 0.2


def defence(appraisal: Appraisal) -> float:
    """The share of its folds with which this hand should go on."""
    bet = bet_faced(appraisal.view)
    return max(_keeps_honest(appraisal, bet) if bet else 0, _priced_in(appraisal))


def raised_in_defence(view: SeatView) -> float:
    """The share of that defence that raises."""
    return 0 if view.board else _FOUR_BET * room_to_bluff(view)


def _keeps_honest(appraisal: Appraisal, bet: Action) -> float:
    view = appraisal.view
    raises = raises_this_street(view)
    if view.board and raises <= 2:
        foldable = (bet.paid + _conceded(view, bet) * bet.pot) / (bet.paid + bet.pot)
        # The top of a range can still be too weak to beat a bluff.
        lead = appraisal.equity_against_any_bet() - appraisal.price - _BEYOND_THE_PRICE
        return _in_minimum_defence(appraisal, foldable) * chance(lead, _DOUBT)
    if raises == 2 and opened(view):
        risked = bet.paid * (1 if costs_the_stack(view) else _THREE_BET_AT_RISK)
        return _in_minimum_defence(appraisal, risked / (risked + bet.pot))
    return 0


def _priced_in(appraisal: Appraisal) -> float:
    """A call that ends the betting is settled by equity, however seldom the records show it."""
    view = appraisal.view
    if not view.to_call or view.to_call < at_stake(view):
        return 0
    return chance(appraisal.wary_share() / appraisal.price - _PRICED_IN, _DOUBT_OF_PRICE)


def _conceded(view: SeatView, bet: Action) -> float:
    if bet.kind != BET:
        return _CONCEDED_TO_A_RAISE
    conceded, lead = _CONCEDED[view.street], last_lead(view)
    if lead and lead.seat == bet.seat:  # a small bet does not buy the lead
        in_earnest = 1 - ramp(pot_fraction(lead), *SMALL_BET)
        conceded += in_earnest * (_CONCEDED_TO_THE_LEADER[view.street] - conceded)
    size = pot_fraction(bet)
    return conceded * (1 - ramp(size, *_OVERBET)) * (1 - ramp(size, *SMALL_BET))


def _in_minimum_defence(appraisal: Appraisal, foldable: float) -> float:
    """Whether the hand is too high in its own range to fold, if all may fold only this often."""
    share = foldable ** (1 / len(appraisal.rivals))  # the duty is shared by those still in
    return chance(appraisal.place - share, doubt=_DOUBT_OF_PLACE * min(share, 1 - share))

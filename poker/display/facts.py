"""The counted facts of one decision, from the seat's own view and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from poker import engine
from poker.analysis.verdicts import judge_call
from poker.display.links import check_link
from poker.display.onlooker import Onlooker
from poker.display.units import Unit
from poker.engine import Equity, Outs, PotOdds, Range, Verdict
from poker.engine.cards.combos import combo_of
from poker.engine.cards.holdings import FLUSH_DRAW, GUTSHOT, KINDS, OVERPAIR, Holdings
from poker.engine.cards.naming import starting_hand_name
from poker.engine.counting.equities import WORK_BUDGET
from poker.engine.rules.actions import FLOP, PREFLOP, TURN, is_aggressive
from poker.engine.rules.view import SeatView, contested_pot
from poker.measured import implied_range, measured_rates

# A move must be answered at once, so a crowded pot gets a small sample, and says so.
SMALL_BUDGET = 400_000


@dataclass(frozen=True)
class Rival:
    seat: int
    name: str
    position: str
    range: Range
    thin: bool  # one of its actions is rare in the recorded hands


@dataclass(frozen=True)
class Facts:
    """The amounts in the prices and the verdict are in `unit`."""

    view: SeatView
    unit: Unit
    holding: str
    kind: str  # what the name leaves out, such as a flush draw or top pair; often empty
    rivals: tuple[Rival, ...]  # whom the equity is against
    left_out: int  # the opponents yet to act pre-flop, who are taken to fold
    equity: Equity
    price: PotOdds | None  # None when checking is free
    price_if_called: PotOdds | None  # when some rivals have yet to match the bet, once they have
    verdict: Verdict | None  # heads-up only
    outs: Outs | None  # on the flop and the turn
    outs_against: Rival

    @property
    def link(self) -> str:
        """The same question in Check a hand, where every rival stays in and the first one bets."""
        view = self.view
        rivals = sorted(self.rivals, key=lambda rival: -view.bets[rival.seat])
        question = (view.hole, [rival.range for rival in rivals], view.board)
        if not view.to_call:
            return check_link(*question, pot=contested_pot(view) / self.unit.size)
        return check_link(*question, **_amounts(view, self.unit, rivals)._asdict())


class _Amounts(NamedTuple):
    """The arguments of the engine's `price`, by the names that they have in a link."""

    pot: float
    bet: float
    already_in: float
    stack: float
    all_in: bool
    callers: int


def facts_for(view: SeatView, onlooker: Onlooker) -> Facts:
    """For the seat whose turn it is."""
    rivals = _rivals(view, onlooker)
    hero, ranges = Range.of_hand(view.hole), [rival.range for rival in rivals]
    countable = bool(view.board) and len(ranges) <= 2
    budget = WORK_BUDGET if countable else SMALL_BUDGET
    equity = engine.equity(hero, ranges, view.board, budget=budget)

    price = if_called = verdict = None
    if view.to_call:
        price = engine.price(*_amounts(view, onlooker.unit))
        if_called = engine.price(*_amounts(view, onlooker.unit, rivals))
        if view.folded.count(False) == 2:
            verdict = judge_call(price, equity, hero, ranges, view.board).verdict

    leader = _last_to_bet(view, rivals)
    drawing = view.street in (FLOP, TURN)
    return Facts(
        view=view,
        unit=onlooker.unit,
        holding=_holding(view),
        kind=_kind(view),
        rivals=rivals,
        left_out=view.folded.count(False) - 1 - len(rivals),
        equity=equity,
        price=price,
        price_if_called=if_called if if_called != price else None,
        verdict=verdict,
        outs=engine.outs(view.hole, leader.range, view.board) if drawing else None,
        outs_against=leader,
    )


def _rivals(view: SeatView, onlooker: Onlooker) -> tuple[Rival, ...]:
    """The opponents still in. Pre-flop, those who have entered the pot, or else the big blind."""
    seats = [seat for seat, folded in enumerate(view.folded) if seat != view.seat and not folded]
    if view.street == PREFLOP:
        acted = {action.seat for action in view.actions}
        entered = [seat for seat in seats if seat in acted or not view.stacks[seat]]
        seats = entered or [max(seats, key=lambda seat: view.bets[seat])]
    rivals = []
    for seat in seats:
        hands, thin = implied_range(measured_rates(), view, seat)
        rivals.append(Rival(seat, onlooker.names[seat], view.names[seat], hands, thin))
    return tuple(rivals)


def _holding(view: SeatView) -> str:
    if not view.board:
        return starting_hand_name(view.hole)
    return engine.best_hand(view.hole + view.board).name


def _kind(view: SeatView) -> str:
    if not view.board:
        return ""
    holdings, combo = Holdings(view.board), combo_of(*view.hole)
    kind = holdings.kind(combo)
    words = [KINDS[kind]] if OVERPAIR <= kind <= GUTSHOT else []
    if kind < FLUSH_DRAW and holdings.has_flush_draw(combo):
        words.append(KINDS[FLUSH_DRAW])
    return "; ".join(words)


def _amounts(view: SeatView, unit: Unit, staying: Sequence[Rival] = ()) -> _Amounts:
    """The bet that the seat faces, once those `staying` have matched as much of it as they can."""
    already_in, stack = view.bets[view.seat], view.stacks[view.seat]
    bet = already_in + view.to_call
    owing = [
        (bet - view.bets[rival.seat], view.stacks[rival.seat])
        for rival in staying
        if view.bets[rival.seat] < bet
    ]
    # A caller is taken to put in the whole bet, so the chips of a shorter stack go in with the pot.
    callers = sum(owed <= chips for owed, chips in owing)
    pot = contested_pot(view) + sum(map(min, owing)) - bet * (1 + callers)
    with_chips = [seat for seat, chips in enumerate(view.stacks) if chips and not view.folded[seat]]
    all_in = view.to_call == stack or with_chips == [view.seat]
    size = unit.size
    return _Amounts(pot / size, bet / size, already_in / size, stack / size, all_in, callers)


def _last_to_bet(view: SeatView, rivals: tuple[Rival, ...]) -> Rival:
    by_seat = {rival.seat: rival for rival in rivals}
    bettors = [a.seat for a in view.actions if is_aggressive(a) and a.seat in by_seat]
    return by_seat[bettors[-1]] if bettors else rivals[0]

"""The counted facts of one decision, from the seat's own view and nothing else."""

from dataclasses import dataclass

from poker import engine
from poker.check.links import check_link
from poker.engine import Equity, Outs, PotOdds, Range, Verdict
from poker.engine.actions import FLOP, PREFLOP, TURN, is_aggressive
from poker.engine.combos import combo_of
from poker.engine.holdings import FLUSH_DRAW, GUTSHOT, KINDS, OVERPAIR, Holdings
from poker.engine.naming import starting_hand_name
from poker.engine.view import SeatView, contested_pot
from poker.measured import all_hands, implied_range
from poker.play.onlooker import Onlooker
from poker.play.units import Unit

# About a millisecond of work: a pot with several ranges in it is sampled, and says so.
BUDGET = 400_000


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
        """The same question in Check a hand."""
        view, size, ranges = self.view, self.unit.size, [rival.range for rival in self.rivals]
        already_in = view.bets[view.seat] if view.to_call else 0
        bet = already_in + view.to_call
        return check_link(
            view.hole,
            ranges,
            view.board,
            pot=(contested_pot(view) - bet) / size,
            bet=bet / size,
            already_in=already_in / size,
            stack=view.stacks[view.seat] / size,
            all_in=bool(self.price and self.price.all_in),
        )


def facts_for(view: SeatView, onlooker: Onlooker) -> Facts:
    """For the seat whose turn it is."""
    rivals = _rivals(view, onlooker)
    hero, ranges = Range.of_hand(view.hole), [rival.range for rival in rivals]
    equity = engine.equity(hero, ranges, view.board, budget=BUDGET)
    price = _price(view, onlooker.unit) if view.to_call else None

    verdict = None
    if price and view.folded.count(False) == 2:
        more_cards = view.street == FLOP and not price.all_in
        next_card = engine.next_card_share(hero, ranges, view.board).equity if more_cards else None
        verdict = engine.verdict(price, equity.equity, len(view.board), next_card)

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
        price_if_called=_price_if_called(view, onlooker.unit, rivals),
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
        hands, thin = implied_range(all_hands(), view, seat)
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


def _price(view: SeatView, unit: Unit, more: int = 0) -> PotOdds:
    """With `more` chips in the pot than there are now."""
    odds = engine.pot_odds((contested_pot(view) + more) / unit.size, view.to_call / unit.size)
    with_chips = [seat for seat, stack in enumerate(view.stacks) if stack and not view.folded[seat]]
    all_in = view.to_call == view.stacks[view.seat] or with_chips == [view.seat]
    return PotOdds(odds.pot, odds.to_call, odds.final_pot, odds.break_even, all_in)


def _price_if_called(view: SeatView, unit: Unit, rivals: tuple[Rival, ...]) -> PotOdds | None:
    level = view.bets[view.seat] + view.to_call
    owed = sum(
        min(max(level - view.bets[rival.seat], 0), view.stacks[rival.seat]) for rival in rivals
    )
    return _price(view, unit, owed) if owed else None


def _last_to_bet(view: SeatView, rivals: tuple[Rival, ...]) -> Rival:
    by_seat = {rival.seat: rival for rival in rivals}
    bettors = [a.seat for a in view.actions if is_aggressive(a) and a.seat in by_seat]
    return by_seat[bettors[-1]] if bettors else rivals[0]

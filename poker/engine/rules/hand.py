"""One hand of hold'em: the betting, with the cards, the showdown and the payouts around it."""

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from poker.engine.cards.deck import Cards, card_set, cards_text
from poker.engine.cards.evaluator import evaluate
from poker.engine.errors import InputError
from poker.engine.rules.actions import (
    BOARD,
    BOARD_SIZES,
    HOLE,
    MUCK,
    PREFLOP,
    RIVER,
    SHOW,
    STREET_NAMES,
    Action,
    CardEvent,
)
from poker.engine.rules.betting import Betting
from poker.engine.rules.pots import Payout, Pot, build_pots, pay_out


@mypyc_attr(serializable=True)
class Hand(Betting):
    """The dealer's knowledge of a hand, hidden cards included. A player gets `view_of` it.

    Cards come one deal at a time, as in a record, or by themselves after `deal_from`. A refused
    step changes nothing. Once `over`, `stacks` includes the winnings and `pot` keeps its size.
    """

    def __init__(
        self,
        stacks: Sequence[int],
        blinds: Sequence[int],
        antes: Sequence[int] = (),
        min_bet: int = 0,
        donated: int = 0,
    ) -> None:
        super().__init__(stacks, blinds, antes, min_bet, donated)
        self.holes: list[Cards] = []  # empty for a seat unless the record gives both its cards
        self.board: Cards = ()
        self.shown: list[Cards] = [()] * self.players
        self.mucked = [False] * self.players
        self.log: list[Action | CardEvent] = []
        self.payouts: tuple[Payout, ...] = ()
        self.over = False
        self._deck: Cards = ()
        self._dealt = 0  # a set of cards

    def __repr__(self) -> str:
        stage = "over" if self.over else STREET_NAMES[self.street]
        return f"<Hand: {stage}, pot {self.pot}, to_act {self.to_act}, stacks {self.stacks}>"

    def deal_from(self, deck: Sequence[int]) -> None:
        """From now on, deal and show down unasked: two cards to each seat in turn, then the board.

        No card is burnt, and at a showdown every hand is shown.
        """
        cards, needed = tuple(deck), 2 * self.players + 5
        card_set(cards)
        if len(cards) < needed:
            raise InputError(f"A hand for {self.players} needs {needed} cards, not {len(cards)}.")
        dealt = tuple([card for hole in self.holes for card in hole]) + self.board
        if dealt != cards[: 2 * len(self.holes) + len(self.board)]:
            raise InputError("The cards dealt so far did not come from this deck.")
        self._deck = cards
        self._run_dealer()

    def deal_hole(self, seat: int, cards: Cards) -> None:
        """Deal the next seat its two cards, of which these are the ones that are known."""
        if len(self.holes) == self.players or seat != len(self.holes):
            raise InputError("Each seat is dealt its cards once, in order from the button's left.")
        if len(cards) > 2:
            raise InputError(f"A player is dealt two cards, not {len(cards)}.")
        self._take(cards)
        self.holes.append(cards if len(cards) == 2 else ())
        self.log.append(CardEvent(HOLE, seat, cards))
        if len(self.holes) == self.players:
            self._open_round(PREFLOP)

    def deal_board(self, cards: Cards) -> None:
        self._check_between_rounds()
        if self.over or self.street == RIVER:
            raise InputError("There are no more cards to deal in this hand.")
        street = self.street + 1
        if len(self.board) + len(cards) != BOARD_SIZES[street]:
            due = "one card" if self.board else "three cards"
            raise InputError(f"The {STREET_NAMES[street]} is {due}, not {len(cards)}.")
        self._take(cards)
        self.board += cards
        self.log.append(CardEvent(BOARD, -1, cards))
        self._open_round(street)
        self._settle_if_decided()

    def act(self, kind: str, to: int = 0) -> Action:
        action = super().act(kind, to)
        self.log.append(action)
        if self.to_act is None:
            self._settle_if_decided()
            if self._deck:
                self._run_dealer()
        return action

    def show(self, seat: int, cards: Cards = ()) -> None:
        """Turn a seat's cards up. They need giving only if they were dealt unknown."""
        self.check_may_table(seat)
        if cards or not self.holes[seat]:
            self._learn_hole(seat, cards)
        hole = self.shown[seat] = self.holes[seat]
        self.log.append(CardEvent(SHOW, seat, hole))
        self._settle_if_decided()

    def muck(self, seat: int) -> None:
        """Give up at the showdown without showing."""
        self.check_may_table(seat)
        for pot in self.pots():
            if not self.over and [s for s in pot.seats if not self.mucked[s]] == [seat]:
                raise InputError(f"{self.names[seat]} is the last one in a pot, and must show.")
        self.mucked[seat] = True
        self.log.append(CardEvent(MUCK, seat, ()))
        self._settle_if_decided()

    def pots(self) -> list[Pot]:
        """The main pot, then each side pot, this street's bets included."""
        if self.over:
            return [Pot(payout.amount, payout.seats) for payout in self.payouts]
        return build_pots(self.committed, self.stacks, self.folded, self.antes, self.donated)

    def show_order(self) -> list[int]:
        """Who has yet to show: the last round's aggressor first, else from the button's left."""
        if self.over or not self._betting_is_done():
            return []
        first = self.aggressor or 0
        seats = [(first + step) % self.players for step in range(self.players)]
        return [s for s in seats if not (self.folded[s] or self.mucked[s] or self.shown[s])]

    def _betting_is_done(self) -> bool:
        if self.to_act is not None or len(self.holes) < self.players:
            return False
        return self.over or self.street == RIVER or not self.can_bet_again()

    def _check_between_rounds(self) -> None:
        if len(self.holes) < self.players:
            raise InputError(f"{self.names[len(self.holes)]} has not been dealt cards yet.")
        if self.to_act is not None:
            raise InputError(f"{self.names[self.to_act]} has yet to act.")

    def check_may_table(self, seat: int) -> None:
        """Refuse unless this seat may now show or muck."""
        self._check_between_rounds()
        if not self._betting_is_done():
            raise InputError("Cards stay face down while there is more betting to come.")
        if seat not in self.live_seats() or self.mucked[seat] or self.shown[seat]:
            raise InputError("That seat has no face-down cards to show or muck.")

    def _learn_hole(self, seat: int, cards: Cards) -> None:
        deal = self.log[seat]
        assert isinstance(deal, CardEvent)
        if len(cards) != 2:
            raise InputError(f"{self.names[seat]} must show two cards.")
        if card_set(deal.cards) & ~card_set(cards):
            raise InputError(f"{self.names[seat]} was not dealt {cards_text(cards)}.")
        self._take(tuple([card for card in cards if card not in deal.cards]))
        self.holes[seat] = self.holes[seat] or cards

    def _take(self, cards: Cards) -> None:
        taken = card_set(cards)
        if taken & self._dealt:
            card_set([card for card in range(52) if self._dealt >> card & 1] + list(cards))
        self._dealt |= taken

    def _run_dealer(self) -> None:
        deck = self._deck
        for seat in range(len(self.holes), self.players):
            self.deal_hole(seat, deck[2 * seat : 2 * seat + 2])
        board = deck[2 * self.players :]
        while self.to_act is None and not self.over:
            for seat in self.show_order():
                self.show(seat)
            if not self.over:
                self.deal_board(board[len(self.board) : BOARD_SIZES[self.street + 1]])

    def _settle_if_decided(self) -> None:
        if self.over or self.to_act is not None:
            return
        claimants = [seat for seat in self.live_seats() if not self.mucked[seat]]
        if len(claimants) > 1 and (self.street != RIVER or self.show_order()):
            return
        scores = [-1] * self.players
        for seat in claimants:
            scores[seat] = evaluate(self.shown[seat] + self.board) if len(claimants) > 1 else 0
        self.payouts = tuple([pay_out(pot, scores) for pot in self.pots()])
        for payout in self.payouts:
            for winner, share in zip(payout.winners, payout.shares, strict=True):
                self.stacks[winner] += share
        self.over = True

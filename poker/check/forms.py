"""The form of Check a hand: all that was typed, to one question or to messages by the fields."""

from typing import Any

from django import forms
from django.http import QueryDict

from poker.check.answer import Answer, Question, answer
from poker.check.bets import BOARD_SIZES, SIZE_NAMES, Bet, measured_bets
from poker.check.entry import SEATS, Entry
from poker.check.fields import CardsField, HandsField, Reading, SwitchField
from poker.display import links
from poker.display.links import VILLAINS
from poker.engine.cards.deck import Cards, card_symbol, check_board
from poker.engine.errors import InputError
from poker.engine.rules.odds import PotOdds, price
from poker.web.amounts import AmountField

MAX_DEAD_CARDS = 35  # what a full table and a full board leave

_PLACES = {
    "hero": "in your hand",
    "board": "on the board",
    **dict.fromkeys(VILLAINS, "in an opponent’s hand"),
    "dead": "dead",
}


def _choice(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


class CheckForm(forms.Form):
    DEAD_COUNTS = range(MAX_DEAD_CARDS + 1)

    hero = HandsField(label="Your cards", error_messages={"required": "Enter your two cards."})
    board = CardsField(label="Board", required=False)
    villain = HandsField(
        label="Their hand or range",
        error_messages={"required": "Enter their hand or range, such as JsJd or QQ+, AKs."},
    )
    villain2 = HandsField(label="Opponent 2", required=False)
    villain3 = HandsField(label="Opponent 3", required=False)
    villain4 = HandsField(label="Opponent 4", required=False)
    villain5 = HandsField(label="Opponent 5", required=False)
    dead = CardsField(label="Dead cards", required=False)
    pot = AmountField(label="Pot before their bet", required=False)
    bet = AmountField(label="Their bet", required=False)
    already_in = AmountField(label="You already have in", required=False)
    stack = AmountField(label="Effective stack", required=False)
    all_in = SwitchField(label="The call is all in", required=False)
    callers = forms.IntegerField(label="Others still to call", required=False, min_value=0)
    flop_bet = SwitchField(label="Flop", required=False)
    turn_bet = SwitchField(label="Turn", required=False)
    river_bet = SwitchField(label="River", required=False)
    flop_size = _choice("Size of the flop bet", SIZE_NAMES)
    turn_size = _choice("Size of the turn bet", SIZE_NAMES)
    river_size = _choice("Size of the river bet", SIZE_NAMES)
    raised = _choice(
        "Before the flop", {"": "Not known", "yes": "They raised last", "no": "They called"}
    )

    def __init__(self, query: QueryDict) -> None:
        self.entry = Entry(query, self.base_fields)
        self.texts = self.entry.texts
        # What could be read is drawn even when it clashes with another field.
        self.readings: dict[str, Reading] = {}
        self.cards: dict[str, Cards] = dict.fromkeys(_PLACES, ())
        self.odds: PotOdds | None = None
        super().__init__(self.texts)
        self.full_clean()

    @property
    def streets(self) -> dict[str, bool]:
        """Each street, and whether a bet on it can tell anything about their hand."""
        dealt = 0 if self.cards["villain"] else len(self.cards["board"])
        return {street: cards <= dealt for street, cards in BOARD_SIZES.items()}

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        self.readings = {seat: values[seat] for seat in SEATS if values.get(seat)}
        self.cards |= {seat: reading.cards for seat, reading in self.readings.items()}
        self.cards |= {name: values.get(name, ()) for name in ("board", "dead")}
        for seat, reading in self.readings.items():
            if seat in self.entry.painted or self.texts[seat].lstrip().startswith(links.PACKED):
                self.texts[seat] = reading.text
        self._check_counts()
        self._check_clashes()
        self._check_price()
        return values

    def _check_counts(self) -> None:
        try:
            check_board(self.cards["board"])
        except InputError as error:
            self.add_error("board", str(error))
        if len(self.cards["dead"]) > MAX_DEAD_CARDS:
            self.add_error("dead", f"At most {MAX_DEAD_CARDS} cards can be dead.")
        if self.entry.too_many_opponents:
            self.add_error(VILLAINS[-1], f"A hand has at most {len(VILLAINS)} opponents.")

    def _check_clashes(self) -> None:
        places: dict[int, str] = {}
        for name, cards in self.cards.items():
            for card in cards:
                if card in places:
                    self.add_error(name, f"{card_symbol(card)} is already {places[card]}.")
                places.setdefault(card, _PLACES[name])
        for seat, reading in self.readings.items():
            if not reading.cards and not len(reading.hands.without(places)):
                self.add_error(seat, "No hand is left in this range: the known cards block all.")

    def _check_price(self) -> None:
        values = self.cleaned_data
        others = sum(bool(self.texts[seat].strip()) for seat in VILLAINS[1:])
        # A count left over from opponents since removed means all who remain.
        callers = others if values.get("callers") is None else min(values["callers"], others)
        if not values.get("bet") or self.errors.keys() & {"pot", "already_in", "stack"}:
            return
        if values["pot"] is None:
            self.add_error("pot", "Enter the pot too: a bet has no price without it.")
            return
        already_in, stack = values["already_in"] or 0.0, values["stack"]
        try:
            self.odds = price(
                values["pot"], values["bet"], already_in, stack, values["all_in"], callers
            )
        except InputError as error:
            self.add_error("stack" if stack == 0 else "already_in", str(error))

    def _bets(self) -> list[Bet]:
        values = self.cleaned_data
        sizes = {
            street: values[f"{street}_size"]
            for street, telling in self.streets.items()
            if telling and values[f"{street}_bet"]
        }
        raised = {"yes": True, "no": False}.get(values["raised"])
        return measured_bets(sizes, self.cards["board"], raised)

    def answer(self) -> Answer | None:
        """None if a field has a message, which may be one that only counting could find."""
        if not self.is_valid():
            return None
        villains = [seat for seat in VILLAINS if seat in self.readings]
        question = Question(
            hero=self.readings["hero"],
            villains=[self.readings[seat] for seat in villains],
            board=self.cards["board"],
            dead=self.cards["dead"],
            odds=self.odds,
            bets=self._bets(),
        )
        try:
            return answer(question)
        except InputError as error:
            self.add_error(villains[-1], str(error))
            return None

    def link(self) -> str | None:
        """The address of this question, mistakes included. None if it is too long for one."""
        seats = {
            seat: links.for_link(self.texts[seat], reading.hands)
            for seat, reading in self.readings.items()
        }
        query = self.texts | seats
        if sum(map(len, query.values())) > links.MAX_LINK:
            return None  # without the cost of encoding it
        link = links.link_to(query)
        return link if links.fits(link) else None

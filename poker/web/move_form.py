"""Reading a move from the controls."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from poker.display.units import BIG_BLINDS, CHIPS, Unit, big_blinds
from poker.engine.errors import InputError
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move
from poker.engine.rules.view import SeatView
from poker.web.amounts import MAX_AMOUNT_TEXT, parse_amount

_NO_MOVE = "Choose a move: fold, check or call, or raise."
_ALL_IN = re.compile(r"all[ -]?in|max", re.IGNORECASE)


class MoveForm(forms.Form):
    """Cleans to a legal `move` for the view's seat. A refusal is in `refusal`."""

    move = forms.ChoiceField(
        choices=[(kind, kind) for kind in (FOLD, CALL, RAISE)],
        error_messages={"required": _NO_MOVE, "invalid_choice": _NO_MOVE},
    )
    # The unit that the page showed, which another tab may since have changed.
    unit = forms.CharField(required=False)
    amount = forms.CharField(required=False)

    def __init__(self, data: QueryDict | dict[str, str], view: SeatView) -> None:
        super().__init__(data)
        self.view = view

    @property
    def refusal(self) -> str:
        return next((str(errors[0]) for errors in self.errors.values()), "")

    @property
    def typed(self) -> str:
        """The amount as it was written, to put back in the box."""
        return str(self.data.get("amount", ""))[:MAX_AMOUNT_TEXT]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.errors:
            to = self._raise_to(data["amount"], data["unit"]) if data["move"] == RAISE else 0
            data["move"] = Move(data["move"], to)
        return data

    def _raise_to(self, text: str, unit_name: str) -> int:
        least, most = self.view.min_raise_to, self.view.max_raise_to
        if least is None or most is None:
            raise forms.ValidationError("You can't raise here: call or fold.")
        if _ALL_IN.fullmatch(text):
            return most
        in_blinds = unit_name == BIG_BLINDS or text.lower().endswith(BIG_BLINDS)
        unit = big_blinds(self.view.blinds[1]) if in_blinds else CHIPS
        legal = self._legal_range(least, most, unit)
        if not text:
            raise forms.ValidationError(legal)
        try:
            chips = parse_amount(re.sub(f"(?i){BIG_BLINDS}$", "", text)) * unit.size
        except InputError as error:
            raise forms.ValidationError(f"{error} {legal}") from error
        to = round(chips)
        if abs(chips - to) > 1e-6:
            raise forms.ValidationError(f"That is not a whole number of chips. {legal}")
        if not least <= to <= most:
            raise forms.ValidationError(legal)
        return to

    def _legal_range(self, least: int, most: int, unit: Unit) -> str:
        verb = "raise to" if self.view.current_bet else "bet"
        if least == most:
            return f"You can only {verb} {unit.text(most)}, which is all in."
        return f"You can {verb} any amount from {unit.text(least)} to {unit.text(most)}."

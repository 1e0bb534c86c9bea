"""An answer, posted at once or from the offline queue; and the choices for a new round."""

import json
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.core.signing import BadSignature
from django.utils import timezone

from drills.answers import Reply
from drills.spots import LEVELS, Drill
from drills.tickets import Ticket

LONGEST_MILLISECONDS = 120_000  # anyone slower had put the phone down
_OLDEST = timedelta(days=365)


class AnswerForm(forms.Form):
    id = forms.CharField(max_length=100)
    ticket = forms.CharField(max_length=2000)
    choice = forms.CharField(max_length=10)
    milliseconds = forms.IntegerField(required=False, min_value=0)
    answered = forms.DateTimeField(required=False)

    def clean_ticket(self) -> Ticket:
        try:
            return Ticket.from_signed(self.cleaned_data["ticket"])
        except (BadSignature, UnicodeError):
            raise forms.ValidationError("This server did not deal that question.") from None

    def clean_milliseconds(self) -> int | None:
        taken: int | None = self.cleaned_data["milliseconds"]
        return taken and min(taken, LONGEST_MILLISECONDS)

    def clean_answered(self) -> datetime:
        """A device's clock is believed only within the last year."""
        now, claimed = timezone.now(), self.cleaned_data["answered"]
        return claimed if claimed and now - _OLDEST < claimed < now else now

    def clean(self) -> None:
        if self.errors:
            return
        ticket = self.cleaned_data["ticket"]
        if ticket.id != self.cleaned_data["id"]:
            raise forms.ValidationError("That answer belongs to another question.")
        if self.cleaned_data["choice"] not in ticket.spot.options:
            raise forms.ValidationError("That was not one of the options.")

    def reply(self) -> Reply:
        data = self.cleaned_data
        return Reply(data["ticket"], data["choice"], data["milliseconds"], data["answered"])


class QueueForm(forms.Form):
    """A batch from the offline queue. A bad entry is set aside, so it cannot hold up the rest."""

    MOST = 50

    answers = forms.CharField()

    def clean_answers(self) -> list[AnswerForm]:
        try:
            entries = json.loads(self.cleaned_data["answers"])
        except (ValueError, RecursionError):
            entries = None
        if not isinstance(entries, list) or len(entries) > self.MOST:
            raise forms.ValidationError(f"Send a list of at most {self.MOST} answers.")
        return [AnswerForm(_as_posted(entry)) for entry in entries]


def _as_posted(entry: Any) -> dict[str, str]:
    """Form fields expect text, and JSON can hold anything."""
    fields = entry.items() if isinstance(entry, dict) else ()
    return {name: value for name, value in fields if isinstance(value, str)}


class NewRoundForm(forms.Form):
    level = forms.TypedChoiceField(
        choices=[(level, level) for level in LEVELS], coerce=int, empty_value=None, required=False
    )

    def __init__(self, data: Any, drill: Drill) -> None:
        super().__init__(data)
        self.fields["focus"] = forms.ChoiceField(choices=list(drill.kinds.items()), required=False)

"""The filters, as a player chooses them and as they are remembered."""

from django import forms

from poker.display.formats import chips
from poker.engine.rules.actions import SEAT_NAMES, STREET_NAMES
from poker.models import Player
from realhands.catalogue import POT_LIMITS, Filters

_PREFERENCE = "realhands_filters"
_MEDIUM, _LARGE = map(chips, POT_LIMITS)


def _one_of(label: str, choices: list[tuple[int, str]], hint: str = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        help_text=hint,
        choices=[("", "Any"), *[(str(value), name) for value, name in choices]],
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": "Choose one of these."},
    )


class FilterForm(forms.Form):
    street = _one_of("Street", list(enumerate(name.capitalize() for name in STREET_NAMES)))
    seat = _one_of(
        "Seat",
        [(seat, SEAT_NAMES[seat]) for seat in (2, 3, 4, 5, 0, 1)],
        "In order of play before the flop: under the gun, middle position, cut-off, and so on.",
    )
    facing = _one_of(
        "Facing", [(1, "A bet or raise"), (0, "No bet yet")], "The blinds don’t count as a bet."
    )
    pot = _one_of(
        "Pot",
        list(enumerate(["Small", "Medium", "Large"])),
        f"Medium pots start at {_MEDIUM} chips, and large ones at {_LARGE}.",
    )
    unseen = forms.BooleanField(label="Only hands that Matiz AI never saw", required=False)
    every_fold = forms.BooleanField(
        label="Obvious pre-flop folds as often as dealt", required=False
    )

    @classmethod
    def remembered_for(cls, player: Player | None) -> "FilterForm":
        return cls(player.preferences.get(_PREFERENCE, {}) if player else {})

    def remember_for(self, player: Player) -> None:
        chosen = {field.name: field.value() for field in self if field.value()}
        player.prefer(**{_PREFERENCE: chosen})

    def filters(self) -> Filters:
        """A field that is in error filters nothing."""
        self.is_valid()
        return Filters(**self.cleaned_data)

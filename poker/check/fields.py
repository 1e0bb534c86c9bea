"""Form fields for cards, for a hand or a range, and for a switch."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms

from poker.check.presets import Preset, presets
from poker.display import links
from poker.engine.cards.combos import COMBOS
from poker.engine.cards.deck import Cards, parse_cards
from poker.engine.errors import InputError
from poker.engine.ranges.parser import MAX_RANGE_TEXT, parse_range
from poker.engine.ranges.range import Range
from poker.engine.ranges.writer import range_text


@dataclass(frozen=True)
class Reading:
    """How a seat's text was read."""

    hands: Range

    @cached_property
    def text(self) -> str:
        return range_text(self.hands)

    @property
    def cards(self) -> Cards:
        """Empty unless the seat has one known hand."""
        return self.hands.hand or ()

    @cached_property
    def preset(self) -> Preset | None:
        return presets().by_hands.get(self.hands)

    @property
    def share(self) -> float:
        """Of all starting hands, by weight."""
        return self.hands.weight / COMBOS

    @property
    def slider(self) -> int:
        """Where the top-percent slider stands for a range of this size."""
        return max(round(self.share * 100), 1)


def read_hands(text: str) -> Range:
    """Two cards in any way that cards are written, a range, or the packed range of a link."""
    if text.startswith(links.PACKED) and len(text) <= MAX_RANGE_TEXT:
        return links.unpack(text)
    try:
        return parse_range(text)
    except InputError as not_a_range:
        try:
            cards = parse_cards(text)
        except InputError:
            raise not_a_range from None
        if not cards:
            raise
        return Range.of_hand(cards)


class HandsField(forms.Field):
    """Cleans to a Reading, or to None when left blank."""

    def to_python(self, value: Any) -> Reading | None:
        text = (value or "").strip()
        try:
            return Reading(read_hands(text)) if text else None
        except InputError as error:
            raise forms.ValidationError(str(error)) from error


class CardsField(forms.Field):
    """Cleans to a tuple of different cards, perhaps none."""

    def to_python(self, value: Any) -> Cards:
        try:
            return parse_cards(value or "")
        except InputError as error:
            raise forms.ValidationError(str(error)) from error


class SwitchField(forms.BooleanField):
    """Also off for the words that people write in an address. A checkbox would take `0` as on."""

    widget = forms.TextInput

    def to_python(self, value: Any) -> bool:
        return (value or "").strip().lower() not in ("", "0", "off", "no", "false")

"""Amounts of chips, read as people write them."""

import re
from typing import Any

from django import forms

from poker.display.formats import chips
from poker.engine.cards.deck import plain_text
from poker.engine.errors import InputError, quoted

MAX_AMOUNT = 1_000_000_000
MIN_AMOUNT = 0.01
MAX_AMOUNT_TEXT = 30

# Each way to write an amount, as its whole and decimal digits. The first that fits is used, so a
# comma before three digits groups thousands, and a single point is always a decimal point.
_SPELLINGS = (
    re.compile(r"([1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?"),
    re.compile(r"(?=.*\d)(\d*)(?:[.,](\d*))?"),
    re.compile(r"([1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?"),
)


def parse_amount(text: str) -> float:
    """Read `1,250`, `1 250`, `12.5`, `12,5` or `$40`. Zero is an amount; less is not."""
    if len(text) > MAX_AMOUNT_TEXT:
        raise InputError(f"That is too long for an amount: {MAX_AMOUNT_TEXT} characters at most.")
    # Made plain, the digits of “2²” would run together, so odd numerals are left to be refused.
    plain = "".join(c if c.isnumeric() else plain_text(c) for c in text).strip().strip("$€£ ")
    if plain.startswith("-"):
        raise InputError("An amount cannot be negative.")
    match = next(filter(None, (spelling.fullmatch(plain) for spelling in _SPELLINGS)), None)
    if match is None:
        raise InputError(f"{quoted(text)} is not an amount. Write it like 50, 12.5 or 1,250.")
    whole, decimals = re.sub(r"\D", "", match[1]), match[2] or ""
    amount = float(f"0{whole}.{decimals}")
    if amount > MAX_AMOUNT:
        raise InputError(f"That is too large: the limit is {chips(MAX_AMOUNT)}.")
    if 0 < amount < MIN_AMOUNT:
        raise InputError(f"That is too small: the least amount is {MIN_AMOUNT}.")
    return amount


class AmountField(forms.Field):
    """Cleans to a float, or to None when left blank."""

    def to_python(self, value: Any) -> float | None:
        text = "" if value is None else str(value).strip()
        try:
            return parse_amount(text) if text else None
        except InputError as error:
            raise forms.ValidationError(str(error)) from error

"""The one error that the engine raises on purpose."""

from typing import Final

_LONGEST_QUOTE: Final = 24


class InputError(ValueError):
    """Something the player entered cannot be used. The message is a sentence they can act on."""


def quoted(text: str) -> str:
    """The player's own words for a message, cut short if they run on."""
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"

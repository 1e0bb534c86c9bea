"""The 10,000 recorded hands: getting them from their publisher, and reading them."""

from poker.recorded.hands import HELD_OUT, RESEARCH_AI, RecordedHand, RecordedHands, player_name
from poker.recorded.store import (
    HandsUnavailableError,
    State,
    Status,
    hands_status,
    import_in_background,
    load_hands,
)

__all__ = [
    "HELD_OUT",
    "RESEARCH_AI",
    "HandsUnavailableError",
    "RecordedHand",
    "RecordedHands",
    "State",
    "Status",
    "hands_status",
    "import_in_background",
    "load_hands",
    "player_name",
]

"""The shuffle, and the hash that commits the server to it before anyone has acted."""

import hashlib
import secrets

from poker.engine import cards_text
from poker.engine.cards.deck import DECK

# The operating system's randomness has no seed, so nothing in a request can steer it.
RANDOM = secrets.SystemRandom()


def shuffled_deck() -> str:
    return cards_text(RANDOM.sample(DECK, len(DECK)))


def new_salt() -> str:
    return secrets.token_hex(16)


def sealed_text(salt: str, deck: str) -> str:
    return f"{salt}:{deck}"


def deck_hash(salt: str, deck: str) -> str:
    return hashlib.sha256(sealed_text(salt, deck).encode()).hexdigest()

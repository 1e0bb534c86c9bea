"""The poker engine: cards, ranges, exact counts and the betting rules. It needs no Django."""

from poker.engine import evaluator
from poker.engine.cards import Cards, cards_text, parse_cards
from poker.engine.errors import InputError
from poker.engine.evaluator import evaluate
from poker.engine.naming import best_hand

COMPILED = not evaluator.__file__.endswith(".py")

__all__ = [
    "COMPILED",
    "Cards",
    "InputError",
    "best_hand",
    "cards_text",
    "evaluate",
    "parse_cards",
]

"""Stand-ins for Matiz AI and for the shuffle."""

from random import Random

from agents.advice import Advice, Option
from poker.engine import cards_text, parse_cards
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move


class FakeAgent:
    """Folds, calls, raises and shoves by fixed weights, and keeps each view that it is given."""

    def __init__(self, fold=0, call=1, small=0, shove=0):
        self.weights = (fold, call, small, shove)
        self.views = []

    def advise(self, view):
        self.views.append(view)
        fold, call, small, shove = self.weights
        moves = [(Move(FOLD), fold), (Move(CALL), call)]
        if not view.to_call:
            moves = [(Move(CALL), fold + call)]
        if view.min_raise_to:
            moves.append((Move(RAISE, view.min_raise_to), small))
            moves.append((Move(RAISE, view.max_raise_to), shove))
        total = sum(weight for _, weight in moves)
        options = [Option(move, weight / total) for move, weight in moves if weight]
        return Advice("pros-clone", tuple(options))


def deck_starting(text, seed=0):
    """These cards, then the others in a seeded order."""
    first = parse_cards(text)
    rest = [card for card in DECK if card not in first]
    Random(seed).shuffle(rest)
    return cards_text([*first, *rest])

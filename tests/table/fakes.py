"""Stand-ins for Matiz AI and for the shuffle."""

from random import Random

from agents.actions import ALL_IN, CALLS, FOLDS, MEDIUM
from agents.policy import Advice, Option
from poker.engine import cards_text, parse_cards
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, FOLD, RAISE


class FakeAgent:
    """Folds, calls, raises and shoves by fixed weights, and keeps each view that it is given."""

    def __init__(self, fold=0, call=1, small=0, shove=0):
        self.weights = (fold, call, small, shove)
        self.views = []

    def advise(self, view):
        self.views.append(view)
        fold, call, small, shove = self.weights
        moves = [(FOLDS, FOLD, 0, fold), (CALLS, CALL, 0, call)]
        if not view.to_call:
            moves = [(CALLS, CALL, 0, fold + call)]
        if view.min_raise_to:
            moves.append((MEDIUM, RAISE, view.min_raise_to, small))
            moves.append((ALL_IN, RAISE, view.max_raise_to, shove))
        total = sum(weight for *_, weight in moves)
        return Advice(tuple(Option(*move, 0, False, weight / total) for *move, weight in moves))


def deck_starting(text, seed=0):
    """These cards, then the others in a seeded order."""
    first = parse_cards(text)
    rest = [card for card in DECK if card not in first]
    Random(seed).shuffle(rest)
    return cards_text([*first, *rest])

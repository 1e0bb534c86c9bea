"""Random hands under the betting rules, for spots that nobody chose."""

from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, FOLD, RAISE
from poker.engine.rules.phh import deal


def decisions(random, stacks, blinds=(50, 100), folds=0.2, raises=0.3):
    """The hand, each time that someone is to act."""
    hand = deal(random.sample(DECK, len(DECK)), stacks, blinds)
    while hand.to_act is not None:
        yield hand
        roll = random.random()
        if roll < raises and hand.min_raise_to:
            size = hand.current_bet + int(hand.pot * random.choice((0.3, 0.7, 1, 3)))
            hand.act(RAISE, min(max(size, hand.min_raise_to), hand.max_raise_to))
        else:
            hand.act(FOLD if roll > 1 - folds and hand.to_call else CALL)

"""Views for the tests: spots written as text, and spots met in random play."""

from random import Random

from agents.arena import crude
from agents.arena.dealing import Deal, new_draws
from agents.loading import load
from agents.reading import Appraisal
from poker.engine import parse_cards
from poker.engine.cards.deck import DECK
from poker.engine.rules.actions import CALL, FOLD, RAISE
from poker.engine.rules.phh import deal
from poker.engine.rules.view import view_of
from poker.measured import training_rates
from poker.stakes import BLINDS, STACKS

CLONE = "pros-clone"


def appraised(view):
    return Appraisal(view, training_rates())


def advise(view):
    return load(CLONE).advise(view)


def spot(hole, moves="", board="", stacks=STACKS):
    """The view of whoever is to act after these moves: `f`, `c` or an amount to raise to."""
    mine, shared = parse_cards(hole), parse_cards(board)
    rest = [card for card in DECK if card not in mine + shared]
    seats = 2 * len(stacks)
    hand = deal([*rest[:seats], *shared, *rest[seats:]], stacks, BLINDS)
    for move in moves.split():
        hand.act(*{"f": (FOLD,), "c": (CALL,)}.get(move) or (RAISE, int(move)))
    view = view_of(hand, hand.to_act)
    assert view.board == shared
    return view._replace(hole=mine)


def wild_hands(seed, count):
    """Each hand at each of its decisions, at tables of any size with any stacks and blinds."""
    random = Random(seed)
    for _ in range(count):
        blinds = random.choice([BLINDS, BLINDS, (1, 2), (7, 15)])
        seats = range(random.choice([2, 3, 4, 5, 6, 6, 6]))
        stacks = [max(round(blinds[1] * 1000 ** random.random() / 2), 1) for _ in seats]
        luck = Deal(random.sample(DECK, 52), [new_draws(random) for _ in seats])
        hand = deal(luck.deck, stacks, blinds)
        while hand.to_act is not None:
            yield hand
            style = random.choice([crude.at_random, crude.always_call])
            hand.act(*luck.move(style, view_of(hand, hand.to_act)))


def wild_views(seed, count):
    return [view_of(hand, hand.to_act) for hand in wild_hands(seed, count)]

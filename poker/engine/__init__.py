"""The poker engine: cards, ranges, exact counts and the betting rules. It needs no Django."""

from poker.engine.build import COMPILED
from poker.engine.cards import Cards, cards_text, parse_cards
from poker.engine.draws import Outs, outs, rule_of_2_and_4
from poker.engine.equities import Breakdown, breakdown, equity, next_card_share
from poker.engine.errors import InputError
from poker.engine.evaluator import evaluate
from poker.engine.naming import best_hand
from poker.engine.odds import PotOdds, Verdict, pot_odds, price, verdict
from poker.engine.phh import replay
from poker.engine.range_parser import MAX_RANGE_TEXT, parse_range
from poker.engine.range_writer import range_text
from poker.engine.ranges import Range
from poker.engine.tally import Equity

__all__ = [
    "COMPILED",
    "MAX_RANGE_TEXT",
    "Breakdown",
    "Cards",
    "Equity",
    "InputError",
    "Outs",
    "PotOdds",
    "Range",
    "Verdict",
    "best_hand",
    "breakdown",
    "cards_text",
    "equity",
    "evaluate",
    "next_card_share",
    "outs",
    "parse_cards",
    "parse_range",
    "pot_odds",
    "price",
    "range_text",
    "replay",
    "rule_of_2_and_4",
    "verdict",
]

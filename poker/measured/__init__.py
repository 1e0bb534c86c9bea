"""Ranges measured from the recorded hands: an average over 13 professionals, and no read on one."""

from poker.measured.implied import ImpliedRange, implied_range, implied_ranges
from poker.measured.model import BetRates, MeasuredRange, Model, all_hands, training_hands
from poker.measured.situations import SIZE_LIMITS, SIZES, preflop_habits, size_of

__all__ = [
    "SIZES",
    "SIZE_LIMITS",
    "BetRates",
    "ImpliedRange",
    "MeasuredRange",
    "Model",
    "all_hands",
    "implied_range",
    "implied_ranges",
    "preflop_habits",
    "size_of",
    "training_hands",
]

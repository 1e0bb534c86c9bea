"""Ranges measured from the recorded hands: an average over 13 professionals, and no read on one."""

from poker.measured.implied import (
    ImpliedRange,
    PreflopMix,
    continuing,
    implied_range,
    implied_ranges,
    narrowed,
    preflop_mix,
)
from poker.measured.model import BetRates, MeasuredRange, Rates, measured_rates, training_rates
from poker.measured.situations import SIZE_LIMITS, SIZES, preflop_habits, size_of
from poker.measured.steps import Step

__all__ = [
    "SIZES",
    "SIZE_LIMITS",
    "BetRates",
    "ImpliedRange",
    "MeasuredRange",
    "PreflopMix",
    "Rates",
    "Step",
    "continuing",
    "implied_range",
    "implied_ranges",
    "measured_rates",
    "narrowed",
    "preflop_habits",
    "preflop_mix",
    "size_of",
    "training_rates",
]

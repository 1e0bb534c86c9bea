"""Ranges measured from the recorded hands: an average over their players, and no read on one."""

from poker.measured.bands import Band, Calibration, calibration_of
from poker.measured.implied import (
    PreflopMix,
    implied_range,
    implied_ranges,
    preflop_mix,
    public_range,
)
from poker.measured.matching import matched_actions
from poker.measured.model import (
    BetRates,
    Rates,
    measured_calibration,
    measured_rates,
    training_rates,
)
from poker.measured.narrowing import ImpliedRange, continuing, narrowed
from poker.measured.preflop import MeasuredRange
from poker.measured.situations import SIZE_LIMITS, SIZES, preflop_habits, size_of
from poker.measured.steps import Step

__all__ = [
    "SIZES",
    "SIZE_LIMITS",
    "Band",
    "BetRates",
    "Calibration",
    "ImpliedRange",
    "MeasuredRange",
    "PreflopMix",
    "Rates",
    "Step",
    "calibration_of",
    "continuing",
    "implied_range",
    "implied_ranges",
    "matched_actions",
    "measured_calibration",
    "measured_rates",
    "narrowed",
    "preflop_habits",
    "preflop_mix",
    "public_range",
    "size_of",
    "training_rates",
]

"""Shown against true equity, in bands: how far a range can be trusted."""

import math
from collections.abc import Iterable
from statistics import fmean, stdev
from typing import NamedTuple

BANDS = 5
Z_95 = 1.96  # standard errors in a 95% margin


class Band(NamedTuple):
    """The decisions at which the equity shown was from `low` to `high`. Equities are fractions."""

    low: float
    high: float
    decisions: int
    shown: float  # the mean equity against the range
    true: float  # the mean equity against the cards really held
    margin: float  # 95%, of the gap; 1 for a single decision

    @property
    def gap(self) -> float:
        return self.shown - self.true


class Calibration(NamedTuple):
    bands: tuple[Band, ...]  # without the empty ones

    @property
    def decisions(self) -> int:
        return sum(band.decisions for band in self.bands)

    @property
    def mean_gap(self) -> float:
        """Whichever way it falls, with each band weighted by its size."""
        return sum(abs(band.gap) * band.decisions for band in self.bands) / (self.decisions or 1)


def calibration_of(equities: Iterable[tuple[float, float]]) -> Calibration:
    """From the shown and the true equity of each decision."""
    banded: list[list[tuple[float, float]]] = [[] for _ in range(BANDS)]
    for shown, true in equities:
        banded[min(int(shown * BANDS), BANDS - 1)].append((shown, true))
    return Calibration(tuple(_band(at, pairs) for at, pairs in enumerate(banded) if pairs))


def _band(at: int, pairs: list[tuple[float, float]]) -> Band:
    gaps = [shown - true for shown, true in pairs]
    margin = Z_95 * stdev(gaps) / math.sqrt(len(gaps)) if len(gaps) > 1 else 1.0
    shown, true = map(fmean, zip(*pairs, strict=True))
    return Band(at / BANDS, (at + 1) / BANDS, len(pairs), shown, true, margin)

"""The ranges that have a name and can be chosen with one tap."""

from dataclasses import dataclass
from functools import cache

from poker.display.formats import number
from poker.engine.ranges.baseline import BASELINE
from poker.engine.ranges.ordering import ORDERING_NAME
from poker.engine.ranges.range import ANY_TWO, Range
from poker.measured import measured_rates


@dataclass(frozen=True)
class Preset:
    name: str
    label: str  # on its button or in its list
    hands: Range
    source: str = ""


class Presets:
    ordering = ORDERING_NAME

    def __init__(self) -> None:
        self.any_two = Preset("Any two cards", "Any two cards", ANY_TWO)
        self.baseline = [
            Preset(f"{seat} baseline", seat, hands, "A tight opening chart, from no solver.")
            for seat, hands in BASELINE.items()
        ]
        self.measured = [
            Preset(
                f"Pros’ {each.name}",
                each.name,
                each.range,
                f"Measured: professionals did this {number(each.made)} times in "
                f"{number(each.chances)} chances. A hand’s weight is how often.",
            )
            for each in measured_rates().ranges.values()
        ]
        every = [self.any_two, *self.baseline, *self.measured]
        self.by_name = {preset.name: preset for preset in every}
        self.by_hands = {preset.hands: preset for preset in every}


@cache
def presets() -> Presets:
    return Presets()

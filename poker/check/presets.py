"""The ranges that have a name and can be chosen with one tap."""

from poker.charts import BASELINE
from poker.engine.ordering import ORDERING_NAME as ORDERING_NAME
from poker.engine.ranges import ANY_TWO, Range

BASELINE_NAMES = {seat: f"{seat} baseline" for seat in BASELINE}

PRESETS: dict[str, Range] = {
    **{BASELINE_NAMES[seat]: hands for seat, hands in BASELINE.items()},
    "Any two cards": ANY_TWO,
}
NAMES = {hands: name for name, hands in PRESETS.items()}

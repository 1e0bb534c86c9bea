"""The size that the professionals typically chose for each sized action, by situation."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import median

from agents.actions import SIZED, action_of, move_made
from agents.clone.decisions import pros_decisions
from agents.sizing import size_keys
from poker.engine.rules.actions import pot_fraction
from poker.histories.recorded.hands import RecordedHand

_ENOUGH = 10  # a situation seen less often takes the size of a more general one


def typical_sizes(hands: Iterable[RecordedHand]) -> dict[str, float]:
    """The median share of the pot, by `size_keys`."""
    shares = defaultdict(list)
    for view, made in pros_decisions(hands):
        if (action := action_of(view, move_made(made))) in SIZED:
            for key in size_keys(view, action):
                shares[key].append(pot_fraction(made))
    return {key: median(seen) for key, seen in sorted(shares.items()) if len(seen) >= _ENOUGH}

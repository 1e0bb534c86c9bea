"""The drills, one file each, in the order that they are taught."""

from drills.makers import equity, outs, position, pot_odds, range_call, range_outs, who_wins
from drills.spots import Drill

_MAKERS = (who_wins, outs, equity, pot_odds, position, range_outs, range_call)

DRILLS: dict[str, Drill] = {maker.DRILL.slug: maker.DRILL for maker in _MAKERS}

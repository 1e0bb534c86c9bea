"""A fixed sample of every drill's questions, dealt once for all the tests."""

from functools import cache

from drills.makers import DRILLS
from drills.rounds import DrillRound
from drills.spots import LEVELS

ROUNDS = 54


@cache
def dealt(key):
    """540 questions as (level, spot, solution), over every level and both sources of ranges."""
    drill = DRILLS[key]
    rounds = [DrillRound(drill, LEVELS[i % 3], i % 2 == 1, f"{i:012x}") for i in range(ROUNDS)]
    spots = [(round.level, round.ticket(n).spot) for round in rounds for n in range(1, 11)]
    return [(level, spot, drill.solve(spot)) for level, spot in spots]


def check_number(spot, solution, exact, margin=0, rounding=0.5):
    """The answer is `exact`, and an estimate that is `margin` out is still marked right."""
    right = int(solution.right)
    assert abs(right - exact) <= rounding + 1e-3
    for other in set(map(int, spot.options)) - {right}:
        assert abs((other + right) / 2 - exact) >= margin - 1e-3
    if not spot.options:
        leeway = spot.leeway(exact)
        marks = [solution.mark(exact + off * (leeway + 0.7)) for off in (-1, 1)]
        marks += [solution.mark(exact + off * max(leeway - 0.7, 0)) for off in (-1, 1)]
        assert marks == [False, False, True, True]

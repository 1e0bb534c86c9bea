"""A Range to the shortest ordinary shorthand that reads back as the same range."""

from typing import Final

from poker.engine.cards.combos import CELL_COMBOS, CELLS, COMBO_CARDS, cell_of
from poker.engine.cards.deck import ACE, RANKS, cards_text
from poker.engine.ranges.arguments import RangeLike, as_range
from poker.engine.ranges.range import WHOLE

_SHAPES: Final = ("s", "o", "")

# Hands with one top card and a run of kickers: (shape, top, highest kicker, lowest kicker).
Run = tuple[str, int, int, int]


def range_text(a_range: RangeLike) -> str:
    """Heaviest weights first; within a weight, pairs, suited, offsuit, then single combos."""
    parts_by_combo = as_range(a_range).parts_by_combo()
    cells: dict[int, set[int]] = {}
    singles: dict[int, list[str]] = {}
    for cell in range(CELLS):
        combos = CELL_COMBOS[cell]
        if all(parts_by_combo[combo] == parts_by_combo[combos[0]] for combo in combos):
            cells.setdefault(parts_by_combo[combos[0]], set()).add(cell)
            continue
        for combo in combos:
            singles.setdefault(parts_by_combo[combo], []).append(cards_text(COMBO_CARDS[combo]))

    terms: list[str] = []
    for parts in sorted({*cells, *singles} - {0}, reverse=True):
        weight = "" if parts == WHOLE else ":0." + str(WHOLE + parts)[1:].rstrip("0")
        shorthand = _shorthand(cells[parts]) if parts in cells else []
        terms += [term + weight for term in shorthand + singles.get(parts, [])]
    return ", ".join(terms)


def _shorthand(cells: set[int]) -> list[str]:
    if len(cells) == CELLS:
        return ["random"]
    pairs = [rank for rank in range(ACE, -1, -1) if cell_of(rank, rank, False) in cells]
    terms = [
        _span(RANKS[first] * 2, RANKS[last] * 2, first == ACE) for first, last in _stretches(pairs)
    ]
    runs = [run for top in range(ACE, 0, -1) for run in _kicker_runs(cells, top)]
    for shape in _SHAPES:
        terms += _with_staircases([run for run in runs if run[0] == shape])
    return terms


def _kicker_runs(cells: set[int], top: int) -> list[Run]:
    """The hands under one top card: by shape, or both shapes in one term if that is shorter."""
    kickers = range(top - 1, -1, -1)
    suited = [kicker for kicker in kickers if cell_of(top, kicker, True) in cells]
    offsuit = [kicker for kicker in kickers if cell_of(top, kicker, False) in cells]
    apart = _runs("s", top, suited) + _runs("o", top, offsuit)
    both = [kicker for kicker in suited if kicker in offsuit]
    if not both:
        return apart
    together = (
        _runs("", top, both)
        + _runs("s", top, [kicker for kicker in suited if kicker not in both])
        + _runs("o", top, [kicker for kicker in offsuit if kicker not in both])
    )
    return together if _length(together) < _length(apart) else apart


def _with_staircases(runs: list[Run]) -> list[str]:
    """Write runs of one shape, joining three or more lone hands that step down: T9s-76s."""
    lone = {(top, first) for _, top, first, last in runs if first == last}
    joined: set[tuple[int, int]] = set()
    terms = []
    for run in runs:
        shape, top, kicker, _ = run
        if (top, kicker) in joined:
            continue
        steps = 0
        while (top - steps, kicker - steps) in lone:
            steps += 1
        if steps < 3:
            terms.append(_run_text(run))
            continue
        joined.update([(top - step, kicker - step) for step in range(steps)])
        end = _class(top - steps + 1, kicker - steps + 1, shape)
        terms.append(_span(_class(top, kicker, shape), end, False))
    return terms


def _runs(shape: str, top: int, kickers: list[int]) -> list[Run]:
    return [(shape, top, first, last) for first, last in _stretches(kickers)]


def _stretches(descending: list[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken stretch."""
    firsts = [rank for rank in descending if rank + 1 not in descending]
    lasts = [rank for rank in descending if rank - 1 not in descending]
    return list(zip(firsts, lasts, strict=True))


def _length(runs: list[Run]) -> int:
    return len(", ".join([_run_text(run) for run in runs]))


def _run_text(run: Run) -> str:
    shape, top, first, last = run
    return _span(_class(top, first, shape), _class(top, last, shape), first == top - 1)


def _class(top: int, kicker: int, shape: str) -> str:
    return RANKS[top] + RANKS[kicker] + shape


def _span(first: str, last: str, from_the_top: bool) -> str:
    return first if first == last else f"{last}+" if from_the_top else f"{first}-{last}"

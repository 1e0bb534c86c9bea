"""The range that a seat's betting implies, by the frozen rates.

data/frozen-rates.npz has an array for each path that the training hands took often enough: the
rate of that move by grid cell before the flop, and by kind of holding after it.
"""

import io
from functools import cache, lru_cache

import numpy as np

from agents.arena.frozen.situations import path_of
from agents.matchups import CELL_OF_COMBO, Floats, ranking, sorting
from poker import index
from poker.engine.cards.combos import CELLS
from poker.engine.cards.deck import Cards
from poker.engine.rules.actions import BOARD_SIZES, PREFLOP, Action
from poker.engine.rules.view import SeatView

_INDEX_KEY = "frozen rates"
_LIGHTEST = 0.025  # beside the likeliest starting hand
_WHOLE = 1_000_000_000_000
_ANY_TWO_SHARE = 0.02

Actions = tuple[Action, ...]


def frozen_range(view: SeatView, seat: int, before_this_street: bool = False) -> Floats:
    """A weight for each combo, summing to 1, as the whole table would read it."""
    last = view.street - before_this_street
    own = [at + 1 for at, a in enumerate(view.actions) if a.seat == seat and a.street <= last]
    return _range(view.names, view.board, view.actions[: max(own, default=0)], tuple(own))


@lru_cache(maxsize=512)
def _range(names: tuple[str, ...], board: Cards, actions: Actions, own: tuple[int, ...]) -> Floats:
    early = [count for count in own if actions[count - 1].street == PREFLOP]
    weights = _starting_range(tuple([_path(actions[:count], names) for count in early]))
    if board:
        weights = weights * ranking(board).live
        for count in own[len(early) :]:
            kinds = sorting(board[: BOARD_SIZES[actions[count - 1].street]]).kinds
            weights *= _rates()[_path(actions[:count], names)][kinds]
        weights = np.maximum(np.floor(weights / weights.max() * 1000 + 0.5), weights > 0)
    shares: Floats = weights * ((1 - _ANY_TWO_SHARE) / weights.sum())
    return shares + _ANY_TWO_SHARE * ranking(board).any_two


@lru_cache(maxsize=1024)
def _starting_range(paths: tuple[str, ...]) -> Floats:
    weights = np.ones(CELLS)
    for path in paths:
        weights *= _rates()[path]
    shares = (weights / weights.max()).tolist()
    parts = [round(round(share, 2) * _WHOLE) if share >= _LIGHTEST else 0 for share in shares]
    by_combo: Floats = np.array(parts, float)[CELL_OF_COMBO]
    return by_combo


@lru_cache(maxsize=1024)
def _path(actions: Actions, names: tuple[str, ...]) -> str:
    """A rare situation takes the rates of the nearest more general one."""
    path = path_of(actions, names)
    while (name := " / ".join(path)) not in _rates():
        path = path[:-1]
    return name


@cache
def _rates() -> dict[str, Floats]:
    with np.load(io.BytesIO(index.read_shipped(_INDEX_KEY)), allow_pickle=False) as arrays:
        return dict(arrays)

"""The arena's players by name, so that each worker process can make its own."""

from functools import cache

from agents import index
from agents.agent import Agent
from agents.arena import crude, rule_bots
from agents.arena.dealing import Shares, Strategy, remembering
from agents.loading import load
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move
from poker.engine.rules.view import SeatView

RULE_BOTS: dict[str, Strategy] = {"tight": rule_bots.TIGHT, "loose": rule_bots.LOOSE}


def names() -> list[str]:
    return [*index.ids(), *crude.STRATEGIES, *RULE_BOTS]


def _plain(move: Move) -> Move:
    """Under the names that the other players use, so that equal moves compare equal."""
    return Move(RAISE, move.to) if move.to else Move(FOLD if move.kind == FOLD else CALL)


def as_strategy(agent: Agent) -> Strategy:
    def mix(view: SeatView) -> Shares:
        return [(_plain(move), share) for move, share in agent.advise(view).options]

    return remembering(mix)


@cache
def strategy(name: str) -> Strategy:
    if name in index.ids():
        return as_strategy(load(name))
    return crude.STRATEGIES[name] if name in crude.STRATEGIES else remembering(RULE_BOTS[name])

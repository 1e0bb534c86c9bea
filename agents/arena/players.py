"""The arena's players by name, so that each worker process can make its own."""

from functools import cache

from agents import index, policy
from agents.arena import crude, rule_bots
from agents.arena.dealing import Mix, Player, remembering
from poker.engine.rules.actions import CALL, FOLD, RAISE, Move
from poker.engine.rules.view import SeatView

RULE_BOTS: dict[str, Player] = {"tight": rule_bots.TIGHT, "loose": rule_bots.LOOSE}


def names() -> list[str]:
    return [index.default_id(), *crude.STRATEGIES, *RULE_BOTS]


def _move(option: policy.Option) -> Move:
    """Under the names that the other players use, so that equal moves compare equal."""
    return Move(RAISE, option.to) if option.to else Move(FOLD if option.kind == FOLD else CALL)


def as_player(agent: policy.Agent) -> Player:
    def mix(view: SeatView) -> Mix:
        options = agent.advise(view).options
        return [(_move(option), option.probability) for option in options if option.probability]

    return remembering(mix)


@cache
def player(name: str) -> Player:
    if name == index.default_id():
        return as_player(policy.default())
    return crude.STRATEGIES[name] if name in crude.STRATEGIES else remembering(RULE_BOTS[name])

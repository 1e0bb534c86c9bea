"""The Table's part of /progress/ and of a player's export."""

from collections.abc import Iterator
from typing import Any

from poker.engine.rules.phh import phh_actions
from poker.models import Player
from table.models import DealtHand
from table.results import Results, results_of


def summary(player: Player) -> Results | None:
    return results_of(player)


def export(player: Player) -> Iterator[dict[str, Any]]:
    """Every hand. Of one still in play, only what the player has seen."""
    return map(_exported, player.dealt_hands.order_by("number").iterator())


def _exported(record: DealtHand) -> dict[str, Any]:
    return {
        "number": record.number,
        "dealt_at": record.dealt_at,
        "agent": record.agent,
        "your_seat": f"p{record.seat + 1}",
        "starting_stacks": record.stacks,
        "actions": record.actions if record.over else phh_actions(record.resume(), record.seat),
        "advice": record.advice,
        "deck_sha256": record.deck_hash,
        "salt_and_deck": record.revealed,
        "net": record.net,
        "net_adjusted_for_all_in_luck": record.adjusted,
    }

"""agents/index.json: the agents that ship, each with its weights' hash, recipe and figures."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from poker.index import Entry

FOLDER = Path(__file__).parent
INDEX_NAME = "index.json"


class AgentEntry(Entry):
    kind: str  # the folder that holds its code
    name: str
    marker: str  # the few words that go beside every piece of its advice
    strength_note: str
    feature_version: int
    recipe: dict[str, Any]
    figures: dict[str, Any]


def ids(folder: Path = FOLDER) -> list[str]:
    return list(read_index(folder)["agents"])


def entry(agent_id: str, folder: Path = FOLDER) -> AgentEntry:
    """It does not need the weights to be sound."""
    found: AgentEntry = read_index(folder)["agents"][agent_id]
    return found


@cache
def read_index(folder: Path = FOLDER) -> dict[str, Any]:
    index: dict[str, Any] = json.loads((folder / INDEX_NAME).read_bytes())
    return index

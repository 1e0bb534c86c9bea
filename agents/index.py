"""agents/index.json: the agents that ship, what was measured of them, and their weights."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from agents.features import FEATURE_VERSION
from agents.network import Weights
from poker.index import DamagedFile, Entry, read_checked

FOLDER = Path(__file__).parent
INDEX_NAME = "index.json"


class AgentEntry(Entry):
    name: str
    marker: str  # the few words that go beside every piece of its advice
    strength_note: str  # every screen's wording on its strength
    feature_version: int
    recipe: dict[str, Any]
    figures: dict[str, Any]


class AgentUnavailableError(Exception):
    """The agent cannot play. The message is fit for any visitor, and the rest of Matiz works."""


def default_id(folder: Path = FOLDER) -> str:
    return str(read_index(folder)["default"])


def default_agent(folder: Path = FOLDER) -> AgentEntry:
    """The default agent's entry. It does not need the weights to be sound."""
    entry: AgentEntry = read_index(folder)["agents"][default_id(folder)]
    return entry


@cache
def read_index(folder: Path = FOLDER) -> dict[str, Any]:
    index: dict[str, Any] = json.loads((folder / INDEX_NAME).read_bytes())
    return index


def load_weights(folder: Path = FOLDER) -> Weights:
    """The default agent's weights, checked against the index. Raises AgentUnavailableError."""
    entry = default_agent(folder)
    if entry["feature_version"] != FEATURE_VERSION:
        raise AgentUnavailableError(
            f"{entry['name']} cannot play: its weights are for version {entry['feature_version']} "
            f"of the features, and this is version {FEATURE_VERSION}. Train it again."
        )
    try:
        return Weights.from_bytes(read_checked(folder / entry["file"], entry))
    except DamagedFile as error:
        raise AgentUnavailableError(
            f"{entry['name']} cannot play. {error} Install Matiz again to restore it."
        ) from error

"""Any agent, by its id in the index.

advice = load("pros-clone").advise(view)
hand.act(*advice.pick(random))
"""

from functools import cache
from pathlib import Path

from agents import index
from agents.agent import Agent
from agents.clone.policy import Clone
from agents.deepcfr.policy import SelfTaught
from agents.exploiter.policy import Exploiter
from agents.network import Weights
from poker.index import DamagedFile, read_checked

KINDS: dict[str, type[Agent]] = {"clone": Clone, "deepcfr": SelfTaught, "exploiter": Exploiter}


class AgentUnavailableError(Exception):
    """The agent cannot play. The message is fit for any visitor, and the rest of Matiz works."""


@cache
def load(agent_id: str, folder: Path = index.FOLDER) -> Agent:
    """Read on first use, and checked against the index. Raises AgentUnavailableError."""
    entry = index.entry(agent_id, folder)
    kind = KINDS[entry["kind"]]
    if entry["feature_version"] != kind.feature_version:
        raise AgentUnavailableError(
            f"{entry['name']} cannot play: its weights are for version {entry['feature_version']} "
            f"of the features, and this is version {kind.feature_version}. Train it again."
        )
    try:
        return kind(agent_id, Weights.from_bytes(read_checked(folder / entry["file"], entry)))
    except DamagedFile as error:
        raise AgentUnavailableError(
            f"{entry['name']} cannot play. {error} Install Matiz again to restore it."
        ) from error

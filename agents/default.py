"""The agent that the app plays. Nothing else asks the index which one that is."""

from agents import index, loading
from agents.agent import Agent


def agent_id() -> str:
    return str(index.read_index()["default"])


def entry() -> index.AgentEntry:
    return index.entry(agent_id())


def agent() -> Agent:
    """Raises AgentUnavailableError."""
    return loading.load(agent_id())

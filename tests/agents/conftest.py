import shutil

import pytest

from agents import index
from tests.agents.hands import CLONE


@pytest.fixture
def folder(tmp_path):
    """A copy of the shipped index and weights, free to change."""
    for name in (index.INDEX_NAME, index.entry(CLONE)["file"]):
        shutil.copy(index.FOLDER / name, tmp_path)
    return tmp_path

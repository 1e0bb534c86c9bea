import shutil

import pytest

from agents import index


@pytest.fixture
def folder(tmp_path):
    """A copy of the shipped index and weights, free to change."""
    for name in (index.INDEX_NAME, index.default_agent()["file"]):
        shutil.copy(index.FOLDER / name, tmp_path)
    return tmp_path

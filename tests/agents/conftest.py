import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents import index
from agents.loading import load


@pytest.fixture
def folder(tmp_path):
    """A copy of the shipped index and weights, free to change."""
    for name in (index.INDEX_NAME, *[index.entry(each)["file"] for each in index.ids()]):
        shutil.copy(index.FOLDER / name, tmp_path)
    return tmp_path


@pytest.fixture(params=index.ids())
def agent(request):
    return load(request.param)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(1) as executor:
        yield executor

import pytest
from hypothesis import settings

from matiz_site.startup import collect_static

pytest_plugins = ["tests.hands"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _static_files():
    """Pages name their assets by hash, as they do when served."""
    collect_static()

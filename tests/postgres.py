"""`pytest -p tests.postgres` runs the tests that use the database, on the one in DATABASE_URL."""

from pathlib import Path

import pytest
from django.db import connection

BROWSER_TESTS = Path(__file__).with_name("browser")


def uses_database(test):
    return test.get_closest_marker("django_db") or "_django_db_helper" in test.fixturenames


def pytest_collection_modifyitems(items):
    if connection.vendor != "postgresql":
        raise pytest.UsageError("Set DATABASE_URL to a PostgreSQL server.")
    items[:] = [
        test for test in items if uses_database(test) and BROWSER_TESTS not in test.path.parents
    ]

"""A pytest plugin: skip a file of tests that needs a package which has no build for this system."""

import os
from importlib.util import find_spec

import pytest

ABSENT = [name for name in ("eval7", "xiapl", "jax", "lightgbm", "optax") if not find_spec(name)]


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if report.failed and os.environ.get("MATIZ_NO_SKIP") != "1":
        for name in ABSENT:
            if f"No module named '{name}'" in str(report.longrepr):
                report.outcome = "skipped"
                report.longrepr = (str(collector.path), 1, f"Skipped: needs {name}")
    return report

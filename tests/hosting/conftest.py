import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.servers import environment

PUBLIC = {
    "MATIZ_HOSTS": "poker.example.org",
    "MATIZ_PROXIES": "1",
    "MATIZ_SECRET_KEY": "$tarts-with-a-dollar-and-is-long-enough-0123456789-abcdefgh",
}
NO_HANDS = {"MATIZ_HANDS_SOURCE": "no-such-archive"}


def needs(program):
    """Skip the test where the program is not installed, unless nothing may be skipped."""
    absent = not shutil.which(program) and os.environ.get("MATIZ_NO_SKIP") != "1"
    return pytest.mark.skipif(absent, reason=f"needs {program}")


@pytest.fixture
def matiz(tmp_path):
    """`matiz("check", MATIZ_DEBUG="1")` runs the real command on a state folder of its own."""

    def matiz(*arguments, **settings):
        return subprocess.run(
            [sys.executable, "-m", "matiz_site", *map(str, arguments)],
            cwd=Path(__file__).parents[2],
            env=environment(tmp_path / "home", settings),
            capture_output=True,
            text=True,
            timeout=120,
        )

    return matiz

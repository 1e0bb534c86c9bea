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

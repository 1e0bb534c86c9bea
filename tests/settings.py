"""The real settings, on a state folder that goes when the run ends."""

import os
import tempfile

_home = tempfile.TemporaryDirectory(prefix="matiz-tests-")
os.environ["MATIZ_HOME"] = _home.name

from matiz_site.settings import *  # noqa: E402, F403

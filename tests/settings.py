"""The real settings, on a state folder that goes when the run ends."""

import os
import tempfile

_home = tempfile.TemporaryDirectory(prefix="matiz-tests-")
os.environ["MATIZ_HOME"] = _home.name

from matiz_site.settings import *  # noqa: E402, F403

MATIZ_COUNT_LIMIT = 0  # the whole run is one network, and is meant to keep the processor busy

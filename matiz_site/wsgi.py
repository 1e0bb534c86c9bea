"""The entry point for any WSGI host."""

import os
import sys

from django.core.signals import request_started

from matiz_site.startup import prepared_application
from poker.web.hands_store import import_in_background

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")

application = prepared_application()


def _import_hands_once(**signal: object) -> None:
    """Wait for a request, because a host that forks after loading would cut a thread off."""
    if request_started.disconnect(_import_hands_once):
        import_in_background()


if getattr(sys.modules.get("uwsgi"), "has_threads", True):
    request_started.connect(_import_hands_once)
else:  # uWSGI without --enable-threads would never let the import run
    import_in_background().join()

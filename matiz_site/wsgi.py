"""The entry point for any WSGI host."""

import os

from matiz_site.startup import prepared_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")

application = prepared_application()

"""The `matiz` command: any management command, and `serve` when none is named."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018  Django would bury a settings error in a traceback
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(["matiz", *(sys.argv[1:] or ["serve"])])

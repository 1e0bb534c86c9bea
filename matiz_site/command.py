"""The `matiz` command: any management command, and `serve` when none is named."""

import os
import sys

from django import db
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from matiz_site.startup import explained


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018  Django would bury a settings error in a traceback
        execute_from_command_line(["matiz", *(sys.argv[1:] or ["serve"])])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except db.OperationalError as error:
        sys.exit(str(explained(error)))

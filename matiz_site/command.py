"""The `matiz` command: any management command, and `serve` when none is named."""

import io
import os
import signal
import sys


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matiz_site.settings")
    arguments = sys.argv[1:] or ["serve"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # figures have signs that some locales lack
    # Until there is something to tidy up, Ctrl+C simply ends the process. As an exception it
    # would come out of whichever library was loading, in any guise.
    interrupt = signal.getsignal(signal.SIGINT)
    if interrupt is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    import django
    from django import db
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        django.setup()  # here, since Django would bury a settings error in a traceback
        if arguments[0] != "serve":  # which takes the signal over once it listens
            signal.signal(signal.SIGINT, interrupt)
        execute_from_command_line(["matiz", *arguments])
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except db.OperationalError as error:
        from matiz_site.startup import explained

        sys.exit(str(explained(error)))

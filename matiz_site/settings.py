"""Every setting, read from the environment. The defaults suit one person on one machine."""

from pathlib import Path

import environ
import platformdirs
from csp.constants import NONE, SELF

from matiz_site import state
from poker import shipped

env = environ.Env()

MATIZ_HOME = Path(env.str("MATIZ_HOME", "") or platformdirs.user_data_dir("matiz", False))
MATIZ_HOME = MATIZ_HOME.expanduser().absolute()
MATIZ_HANDS_SOURCE = (
    env.str("MATIZ_HANDS_SOURCE", "")
    or "https://github.com/uoftcprg/pokerkit/archive/refs/tags/v0.4.10.tar.gz"
)

DEBUG = env.bool("MATIZ_DEBUG", False)
SECRET_KEY = env.str("MATIZ_SECRET_KEY", "") or state.secret_key(MATIZ_HOME)
ALLOWED_HOSTS = env.list("MATIZ_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])

INSTALLED_APPS = [
    "matiz_site",
    "drills",
    "table",
    "realhands",
    "agents",
    "poker",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "matiz_site.urls"
WSGI_APPLICATION = "matiz_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [shipped.TEMPLATES],
        "OPTIONS": {"environment": "poker.templating.environment"},
    }
]

DATABASES = {
    "default": env.db_url_config(url)
    if (url := env.str("DATABASE_URL", ""))
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": MATIZ_HOME / "matiz.sqlite3",
        # Only these three together keep simultaneous writers from "database is locked".
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            "timeout": 20,
            "transaction_mode": "IMMEDIATE",
        },
    }
}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATIC_ROOT = MATIZ_HOME / "static"
STATICFILES_DIRS = [shipped.STATIC]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

USE_I18N = False
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": []}, "waitress.queue": {"level": "ERROR"}},
}

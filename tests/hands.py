"""A pytest plugin that gets the recorded hands as Matiz does, and keeps them between runs."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.test import override_settings

from poker.histories.recorded.archive import SourceError, download, is_web_address, phh_files
from poker.histories.recorded.importer import six_handed_records
from poker.web.hands_store import State, hands_path, hands_status, import_hands, load_hands

KEPT = Path(__file__).parents[1] / ".tools" / "hands"


def quietly(unit, done, total):
    pass


def cannot_be_had(error):
    reason = f"The recorded hands could not be had from {settings.MATIZ_HANDS_SOURCE}. {error}"
    if os.environ.get("MATIZ_NO_SKIP") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def hands_source():
    """The path of the publisher's archive, downloaded once if the source is a web address."""
    source, kept = settings.MATIZ_HANDS_SOURCE, KEPT / "archive"
    try:
        if is_web_address(source) and kept.exists():
            return str(kept)
        if is_web_address(source):
            KEPT.mkdir(parents=True, exist_ok=True)
            draft = kept.with_suffix(f".{os.getpid()}")
            draft.write_bytes(download(source, quietly))
            next(phh_files(str(draft), quietly), None)  # never keep a proxy's error page
            return str(draft.replace(kept))
        next(phh_files(source, quietly), None)
    except SourceError as error:
        cannot_be_had(error)
    return source


@pytest.fixture(scope="session")
def recorded_hands(request):
    """The hands, with their file in the tests' state folder."""
    with override_settings(MATIZ_HOME=KEPT):
        if hands_status().state is not State.READY:
            import_hands(request.getfixturevalue("hands_source"), quietly)
        kept = hands_path()
    shutil.copyfile(kept, hands_path())
    return load_hands()


@pytest.fixture(scope="session")
def published_records(hands_source):
    """The 10,000 hands as the publisher wrote them, names included."""
    return list(six_handed_records(phh_files(hands_source, quietly)))

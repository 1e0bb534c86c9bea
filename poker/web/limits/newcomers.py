"""How many players one network may make in ten minutes. Every worker shares the tally."""

import logging
import time

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from poker.web.limits.models import Usage
from poker.web.limits.network import network_of
from poker.web.limits.refusal import OverLimitError

PERIOD_SECONDS = 600

logger = logging.getLogger(__name__)


def charge_new_player(request: HttpRequest) -> None:
    limit = settings.MATIZ_PLAYER_LIMIT
    if not limit:
        return
    period, elapsed = divmod(int(time.time()), PERIOD_SECONDS)
    visit = f"{period} {network_of(request)}"
    key = salted_hmac("new players", visit, algorithm="sha256").hexdigest()
    _, first = Usage.objects.get_or_create(key=key, defaults={"period": period, "times": 0})
    if first:  # one period of grace, for machines whose clocks differ
        Usage.objects.filter(period__lt=period - 1).delete()
    # One statement tests and adds, so simultaneous requests each count once.
    if not Usage.objects.filter(key=key, times__lt=limit).update(times=F("times") + 1):
        logger.warning("A network is past the limit of %d new players in ten minutes.", limit)
        raise OverLimitError("too many new players", PERIOD_SECONDS - elapsed)

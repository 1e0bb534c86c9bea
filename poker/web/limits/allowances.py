"""What one network may do in ten minutes. Only the limited acts touch the database."""

import logging
import math
import time
from collections.abc import Sequence

from django import db
from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from poker.display.formats import counted
from poker.engine.cards.deck import Cards
from poker.engine.ranges.range import Range
from poker.web.limits.models import Usage
from poker.web.limits.network import network_of

PERIOD_SECONDS = 600

logger = logging.getLogger(__name__)


class OverLimitError(Exception):
    """Left uncaught, it becomes a 429 page. The message is fit for the visitor."""

    def __init__(self, what: str, seconds: int) -> None:
        self.seconds = seconds
        wait = counted(math.ceil(seconds / 60), "minute")
        super().__init__(f"There have been too many {what} from your network. Try again in {wait}.")


def charge_new_player(request: HttpRequest) -> None:
    _charge(request, "new players", settings.MATIZ_PLAYER_LIMIT)


def charge_pack(request: HttpRequest) -> None:
    """It has its own tally, so background downloads cannot use up Check a hand's."""
    _charge(request, "downloads of offline rounds", settings.MATIZ_COUNT_LIMIT)


def charge_count(request: HttpRequest, seats: Sequence[Range], board: Cards, dead: Cards) -> None:
    """Call before counting. An ordinary question is free, even once the limit is reached."""
    if _is_costly(seats, board, dead):
        _charge(request, "large counts", settings.MATIZ_COUNT_LIMIT)


def _is_costly(seats: Sequence[Range], board: Cards, dead: Cards) -> bool:
    """Whether a question of this shape can take more than about 20 ms."""
    ranges = sum(len(seat) > 1 for seat in seats)
    if not board:  # heads-up with no dead cards is looked up
        return ranges >= 1 and (len(seats) > 2 or bool(dead))
    return ranges >= (2 if len(board) == 3 else 3)


def _charge(request: HttpRequest, what: str, limit: int) -> None:
    if not limit:
        return
    period, elapsed = divmod(int(time.time()), PERIOD_SECONDS)
    key = salted_hmac(what, f"{period} {network_of(request)}", algorithm="sha256").hexdigest()
    try:
        times = _add_one(key, period)
    except db.Error as error:  # a count needs no database, so it must not fail for want of one
        logger.warning("The limit on %s cannot be kept: %s", what, error)
        return
    if times == limit + 1:
        logger.warning("A network reached the limit of %d %s in ten minutes.", limit, what)
    if times > limit:
        raise OverLimitError(what, PERIOD_SECONDS - elapsed)


def _add_one(key: str, period: int) -> int:
    """One statement, which the ORM cannot write, so that simultaneous requests each count once."""
    with db.connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO limits_usage ("key", period, times) VALUES (%s, %s, 1) '
            'ON CONFLICT ("key") DO UPDATE SET times = limits_usage.times + 1 RETURNING times',
            [key, period],
        )
        times: int = cursor.fetchall()[0][0]
    if times == 1:  # one period of grace, for machines whose clocks differ
        Usage.objects.filter(period__lt=period - 1).delete()
    return times

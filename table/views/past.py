"""Hands that are over: results, replays and exports."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from poker.models import Player
from poker.web.players import current_player, player_or_404, private
from table.history import past_hand, replay_of
from table.models import DealtHand, DealtHands
from table.phh import phh_text, phhs_text
from table.preferences import Preferences
from table.results import results_of

HANDS_A_PAGE = 25
HANDS_A_FILE = 2000


@require_safe
@private
def results(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    hands = _finished(player) if player else DealtHand.objects.none()
    page = Paginator(hands.order_by("-number"), HANDS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "results": results_of(player) if player else None,
        "page": page,
        "hands": [past_hand(record) for record in page],
        "files": _files(page.paginator.count),
        "unit": Preferences.of(player).unit,
    }
    return render(request, "table/results.html", context)


@require_safe
@private
def replay(request: HttpRequest, hand_id: int) -> HttpResponse:
    player = player_or_404(request)
    hands, unit = _finished(player), Preferences.of(player).unit
    record, sees_all = get_object_or_404(hands, pk=hand_id), "every-card" in request.GET
    near = dict(
        hands.filter(number__in=(record.number - 1, record.number + 1)).values_list("number", "pk")
    )
    context = {
        "record": record,
        "replay": replay_of(record, unit, sees_all),
        "sees_all": sees_all,
        "unit": unit,
        "earlier": near.get(record.number - 1),
        "later": near.get(record.number + 1),
    }
    return render(request, "table/replay.html", context)


@require_safe
@private
def export_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    record = get_object_or_404(_finished(player_or_404(request)), pk=hand_id)
    return _download(phh_text(record), f"matiz-hand-{record.number}.phh")


@require_safe
@private
def export_hands(request: HttpRequest, first: int) -> HttpResponse:
    """Up to HANDS_A_FILE hands, from the one numbered `first`."""
    hands = _finished(player_or_404(request)).filter(number__gte=first).order_by("number")
    records = get_list_or_404(hands[:HANDS_A_FILE])
    name = f"matiz-hands-{records[0].number}-{records[-1].number}.phhs"
    return _download(phhs_text(records), name)


def _finished(player: Player) -> DealtHands:
    return DealtHand.objects.finished().filter(player=player)


def _files(hands: int) -> list[tuple[int, int]]:
    """The first and last hand of each file of the export."""
    firsts = range(1, hands + 1, HANDS_A_FILE)
    return [(first, min(first + HANDS_A_FILE - 1, hands)) for first in firsts]


def _download(text: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(text, "application/toml", headers={"Content-Disposition": disposition})

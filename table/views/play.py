"""The hand in progress."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from http import HTTPStatus

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from agents import default
from agents.loading import AgentUnavailableError
from poker.display.briefing import briefing_for
from poker.engine.rules.hand import Hand
from poker.engine.rules.view import view_of
from poker.models import Player
from poker.web.fragments import render_page_or_fragment, wants_fragment
from poker.web.move_form import MoveForm
from poker.web.players import current_player, ensure_player, player_or_404, private
from table import dealer
from table.example import example_scene
from table.forms import DealForm, PreferencesForm, StepForm
from table.models import DealtHand
from table.preferences import PACES, Preferences
from table.screen import screen_of

View = Callable[..., HttpResponse]


def needs_agent(view: View) -> View:
    """Say why Matiz AI cannot play, on a whole page, before anything is changed."""

    @wraps(view)
    def checked(request: HttpRequest, /, **kwargs: int) -> HttpResponse:
        try:
            default.agent()
        except AgentUnavailableError as error:
            status = HTTPStatus.SERVICE_UNAVAILABLE
            response = render(request, "table/closed.html", {"reason": str(error)}, status=status)
            response["HX-Refresh"] = "true"
            return response
        return view(request, **kwargs)

    return checked


@require_safe
@private
@needs_agent
def table(request: HttpRequest) -> HttpResponse:
    return _as_it_stands(request, current_player(request))


@require_safe
@private
def introduction(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return _introduce(request, seated=bool(player and player.dealt_hands.exists()))


@require_POST
@private
@needs_agent
def deal(request: HttpRequest) -> HttpResponse:
    form = DealForm(request.POST)
    if not form.is_valid():
        raise BadRequest("A deal names the hand that it follows.")
    player = ensure_player(request)
    try:
        record, hand = dealer.deal_hand(player, **form.cleaned_data)
    except dealer.StaleError:
        return _stale(request, player)
    return _played(request, player, record, hand, after=0)


@require_POST
@private
@needs_agent
def move(request: HttpRequest, hand_id: int) -> HttpResponse:
    player = player_or_404(request)
    record, page = get_object_or_404(player.dealt_hands, pk=hand_id), StepForm(request.POST)
    step = record.step
    if record.over or not page.is_valid() or page.cleaned_data["step"] != step:
        return _stale(request, player)
    hand = record.resume()
    form = MoveForm(request.POST, view_of(hand, record.seat))
    if not form.is_valid():
        refused = {"refusal": form.refusal, "typed": form.typed}
        return _show(
            request, player, record, hand, None, HTTPStatus.UNPROCESSABLE_ENTITY, **refused
        )
    try:
        dealer.make_move(record, hand, form.cleaned_data["move"], Preferences.of(player))
    except dealer.StaleError:
        return _stale(request, player)
    return _played(request, player, record, hand, after=step)


@require_POST
@private
@needs_agent
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        raise BadRequest("That is not one of the Table's paces.")
    player, chosen = ensure_player(request), Preferences(**form.cleaned_data)
    chosen.save_for(player)
    if chosen.coach and (record := DealtHand.objects.newest_of(player)):
        # A move that got there first has brought its own advice.
        with suppress(dealer.StaleError):
            dealer.call_coach(record)
    return _as_it_stands(request, player) if wants_fragment(request) else redirect("table:table")


@require_safe
@private
def ranges(request: HttpRequest, hand_id: int, step: int) -> HttpResponse:
    """The ranges behind the counted facts of one of the player's decisions."""
    player = player_or_404(request)
    record = get_object_or_404(player.dealt_hands, pk=hand_id)
    if str(step) not in record.advice:
        raise Http404
    briefing = briefing_for(record.view_at(step), record.onlooker(Preferences.of(player).unit))
    context = {"briefing": briefing, "back": reverse("table:table")}
    return render_page_or_fragment(request, "ranges/page.html", "ranges/grids.html", context)


def _played(
    request: HttpRequest, player: Player, record: DealtHand, hand: Hand, after: int
) -> HttpResponse:
    if not wants_fragment(request):
        return redirect("table:table")
    return _show(request, player, record, hand, after)


def _stale(request: HttpRequest, player: Player) -> HttpResponse:
    if not wants_fragment(request):
        return redirect("table:table")
    return _as_it_stands(request, player, HTTPStatus.CONFLICT, stale=True)


def _as_it_stands(
    request: HttpRequest, player: Player | None, status: int = HTTPStatus.OK, stale: bool = False
) -> HttpResponse:
    record = DealtHand.objects.newest_of(player) if player else None
    if player and record:
        return _show(request, player, record, record.resume(), None, status, stale=stale)
    # A table left open after its player's data was deleted has nothing to swap in.
    response = _introduce(request, seated=False)
    response["HX-Refresh"] = "true"
    return response


def _introduce(request: HttpRequest, seated: bool) -> HttpResponse:
    context = {"agent": default.entry(), "scene": example_scene(), "seated": seated}
    return render(request, "table/introduction.html", context)


def _show(
    request: HttpRequest,
    player: Player,
    record: DealtHand,
    hand: Hand,
    after: int | None,
    status: int = HTTPStatus.OK,
    **remarks: object,
) -> HttpResponse:
    chosen = Preferences.of(player)
    context = {
        "screen": screen_of(record, hand, chosen, after),
        "preferences": chosen,
        "paces": PACES,
        **remarks,
    }
    return render_page_or_fragment(request, "table/table.html", "table/_game.html", context, status)

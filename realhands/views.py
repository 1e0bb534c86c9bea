"""The screens of Real hands. An address is all that selects a spot: no cards come from outside."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from poker.display.briefing import briefing_for
from poker.display.moves import choices_for
from poker.web.fragments import render_page_or_fragment, wants_fragment
from poker.web.hands_store import HandsUnavailableError, State, load_hands
from poker.web.move_form import MoveForm
from poker.web.opening import open_question
from poker.web.players import current_player, ensure_player, player_or_404, private
from realhands import progress
from realhands.answering import record_answer
from realhands.catalogue import catalogue_of
from realhands.comparison import compare
from realhands.forms import FilterForm
from realhands.models import RealAnswer, RealAnswers
from realhands.picking import pick
from realhands.reveal import reveal
from realhands.rounds import Marks, current_marks, marks_of, round_numbered
from realhands.spots import Address, RealSpot, spot_at

View = Callable[..., HttpResponse]

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def needs_hands(view: View) -> View:
    """Without the hands file, say why in place of the view."""

    @wraps(view)
    def view_or_explanation(request: HttpRequest, **address: int) -> HttpResponse:
        try:
            return view(request, **address)
        except HandsUnavailableError as error:
            context = {"status": error.status, "under_way": error.status.state is State.UNDER_WAY}
            response = render(request, "realhands/unavailable.html", context)
            response["HX-Refresh"] = "true"  # a whole page is no use to a swap
            return response

    return view_or_explanation


@get_or_post
@private
@needs_hands
def lobby(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        remembered = FilterForm.remembered_for(current_player(request))
        return _lobby(request, FilterForm(request.GET) if request.GET else remembered)
    form = FilterForm(request.POST)
    if not form.is_valid():
        return _lobby(request, form, status=422)
    form.remember_for(ensure_player(request))
    return redirect("realhands:next")


@require_safe
@private
@needs_hands
def next_spot(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form, answers = FilterForm.remembered_for(player), RealAnswer.objects.of(player)
    address = pick(catalogue_of(load_hands()), form.filters(), answers, np.random.default_rng())
    if address is None:
        return _lobby(request, form, exhausted=True)
    return redirect("realhands:spot", *address)


@get_or_post
@private
@needs_hands
def decide(request: HttpRequest, hand: int, decision: int) -> HttpResponse:
    spot = _spot_or_404(hand, decision)
    if request.method == "POST":
        return _answer(request, spot)
    answers = RealAnswer.objects.of(current_player(request))
    if answer := answers.at(spot.address):
        return _comparison(request, spot, answer, marks_of(answers, answer.round))
    return _question(request, spot, answers)


@require_safe
@private
@needs_hands
def turn_over(request: HttpRequest, hand: int, decision: int) -> HttpResponse:
    spot = _spot_or_404(hand, decision)
    answer = RealAnswer.objects.of(current_player(request)).at(spot.address)
    if answer is None:
        return redirect("realhands:spot", hand, decision)
    RealAnswer.objects.filter(pk=answer.pk, turned_over=False).update(turned_over=True)
    comparison = compare(spot, answer)
    context = {"spot": spot, "comparison": comparison, "reveal": reveal(spot, comparison.briefing)}
    return render(request, "realhands/reveal.html", context)


@require_safe
@needs_hands
def ranges(request: HttpRequest, hand: int, decision: int) -> HttpResponse:
    spot = _spot_or_404(hand, decision)
    back = reverse("realhands:spot", args=spot.address)
    context = {"briefing": briefing_for(spot.view, spot.onlooker), "back": back}
    return render_page_or_fragment(request, "ranges/page.html", "ranges/grids.html", context)


@require_safe
@needs_hands
def open_in_check(request: HttpRequest, hand: int, decision: int) -> HttpResponse:
    """The link holds whole ranges, so it is written only for those who follow it."""
    spot = _spot_or_404(hand, decision)
    return open_question(request, briefing_for(spot.view, spot.onlooker).link)


@require_safe
@private
def round_results(request: HttpRequest, number: int) -> HttpResponse:
    player = player_or_404(request)
    played = round_numbered(RealAnswer.objects.of(player), number)
    if played is None:
        raise Http404
    context = {"round": played, "summary": progress.summary(player)}
    return render(request, "realhands/round.html", context)


def _spot_or_404(hand: int, decision: int) -> RealSpot:
    if spot := spot_at(load_hands(), Address(hand, decision)):
        return spot
    raise Http404


def _lobby(
    request: HttpRequest, form: FilterForm, exhausted: bool = False, status: int = 200
) -> HttpResponse:
    context = {
        "form": form,
        "matching": len(catalogue_of(load_hands()).matching(form.filters())),
        "exhausted": exhausted,
        "marks": current_marks(RealAnswer.objects.of(current_player(request))),
    }
    page, fragment = "realhands/lobby.html", "realhands/start.html"
    return render_page_or_fragment(request, page, fragment, context, status)


def _answer(request: HttpRequest, spot: RealSpot) -> HttpResponse:
    form = MoveForm(request.POST, spot.view)
    if not form.is_valid():
        return _question(request, spot, RealAnswer.objects.of(current_player(request)), form)
    answer, marks = record_answer(ensure_player(request), spot, form.cleaned_data["move"])
    if answer.scored and not wants_fragment(request):
        return redirect("realhands:spot", *spot.address)
    return _comparison(request, spot, answer, marks)


def _question(
    request: HttpRequest, spot: RealSpot, answers: RealAnswers, refused: MoveForm | None = None
) -> HttpResponse:
    context = {
        "spot": spot,
        "marks": current_marks(answers),
        "given_away": answers.give_away(spot.address),
        "choices": choices_for(spot.view),
        "refusal": refused.refusal if refused else "",
        "typed": refused.typed if refused else "",
    }
    return _spot_screen(request, "realhands/question.html", context, 422 if refused else 200)


def _comparison(
    request: HttpRequest, spot: RealSpot, answer: RealAnswer, marks: Marks
) -> HttpResponse:
    context: dict[str, Any] = {
        "spot": spot,
        "marks": marks,
        "comparison": compare(spot, answer),
        "round": None,
    }
    if answer.ends_round:
        context["round"] = round_numbered(RealAnswer.objects.of(answer.player), answer.round)
    return _spot_screen(request, "realhands/comparison.html", context)


def _spot_screen(
    request: HttpRequest, part: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context |= {"part": part}
    return render_page_or_fragment(request, "realhands/spot.html", part, context, status)

"""Choosing a drill, and playing a round of it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from markupsafe import Markup

from drills import preferences, progress, screens
from drills.answers import Marks, answers_in, marks_in, record, solve
from drills.forms import AnswerForm, NewRoundForm
from drills.makers import DRILLS
from drills.models import Answer
from drills.reviews import due_reviews
from drills.rounds import (
    ROUND_SIZE,
    ReviewRound,
    Round,
    drill_or_404,
    question_path,
    round_or_404,
    round_path,
)
from drills.spots import LEVELS, Solution, Spot
from poker.web.fragments import render_page_or_fragment, wants_fragment
from poker.web.opening import open_question
from poker.web.players import current_player, ensure_player, private


@require_safe
@private
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "drills": DRILLS.values(),
        "standings": progress.standings(player),
        "levels": {slug: preferences.level_in(drill, player) for slug, drill in DRILLS.items()},
        "due": due_reviews(player, timezone.now()).count(),
        "measured": preferences.prefers_measured(player),
    }
    return render(request, "drills/index.html", context)


@require_POST
@private
def choose_ranges(request: HttpRequest) -> HttpResponse:
    preferences.choose_measured(ensure_player(request), request.POST.get("ranges") == "measured")
    return redirect(reverse("drills:index", fragment="stage-2"))


@require_safe
@private
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    drill, player = drill_or_404(slug), current_player(request)
    context = {
        "drill": drill,
        "levels": LEVELS,
        "level": preferences.level_in(drill, player),
        "unfinished": progress.standing(player, slug).unfinished,
    }
    return render(request, "drills/lesson.html", context)


@require_safe
@private
def new_round(request: HttpRequest, slug: str) -> HttpResponse:
    drill = drill_or_404(slug)
    form = NewRoundForm(request.GET, drill)
    if not form.is_valid():
        raise Http404
    round = preferences.next_round(drill, current_player(request), **form.cleaned_data)
    return redirect(question_path(round, 1))


@require_safe
@private
def new_review(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    size = due_reviews(current_player(request), now)[:ROUND_SIZE].count()
    if not size:
        return render(request, "drills/nothing_due.html")
    return redirect(question_path(ReviewRound(size, now), 1))


@require_safe
@private
def round_page(request: HttpRequest, slug: str, code: str) -> HttpResponse:
    """The link to share: it leads to the visitor's next question, or to their result."""
    round, player = round_or_404(slug, code), current_player(request)
    answers = list(answers_in(round, player).order_by("number"))
    number = _next_number({answer.number: answer.correct for answer in answers})
    if number <= round.size and round.has_more(player):
        return redirect(question_path(round, number))
    if not answers:  # a review whose spots were all taken up in another tab
        return redirect("drills:review")
    return _show(request, round, _summary(round, answers, request.build_absolute_uri(request.path)))


@require_http_methods(["GET", "HEAD", "POST"])
@private
def question(request: HttpRequest, slug: str, code: str, number: int) -> HttpResponse:
    """One address for a question: asked until it is answered, and its working from then on."""
    round = round_or_404(slug, code)
    if not 1 <= number <= round.size:
        raise Http404
    if request.method == "POST":
        return _answer(request, round, number)
    player = current_player(request)
    marks = marks_in(round, player)
    if number in marks:
        answer = answers_in(round, player).get(number=number)
        spot = Spot.from_json(answer.spot)
        return _show(
            request, round, _working(round, number, spot, solve(spot), answer.choice, marks)
        )
    if number != _next_number(marks) or not (ticket := round.ticket(number, player)):
        return redirect(round_path(round))
    track = screens.track(round, marks, now=number)
    return _show(request, round, screens.question(round, number, ticket, track, get_token(request)))


@require_safe
@private
def in_check(request: HttpRequest, slug: str, code: str, number: int) -> HttpResponse:
    """Open an answered spot in Check a hand. The link there is too long to put in every pack."""
    answers = answers_in(round_or_404(slug, code), current_player(request))
    spot = Spot.from_json(get_object_or_404(answers, number=number).spot)
    if not (link := DRILLS[spot.drill].check_link):
        raise Http404
    return open_question(request, link(spot))


def _answer(request: HttpRequest, round: Round, number: int) -> HttpResponse:
    form = AnswerForm(request.POST.dict() | {"id": request.path})
    if not form.is_valid():
        return _show(request, round, screens.refusal(form.errors, request.path), status=400)
    player, reply = ensure_player(request), form.reply()
    solution = record(player, reply)
    if solution is None or not wants_fragment(request):
        return redirect(request.path)  # which shows the answer that counted
    marks = marks_in(round, player)
    return _show(
        request, round, _working(round, number, reply.ticket.spot, solution, reply.choice, marks)
    )


def _next_number(marks: Marks) -> int:
    return min(set(range(1, len(marks) + 2)) - set(marks))


def _working(
    round: Round, number: int, spot: Spot, solution: Solution, choice: str, marks: Marks
) -> Markup:
    verdict = screens.verdict(spot, solution, choice)
    return screens.working(round, number, spot, solution, screens.track(round, marks), verdict)


def _summary(round: Round, answers: list[Answer], link: str) -> Markup:
    marks = {answer.number: answer.correct for answer in answers}
    result = screens.Result(
        score=sum(mark is True for mark in marks.values()),
        scored=sum(mark is not None for mark in marks.values()),
        seconds=sum(answer.milliseconds or 0 for answer in answers) // 1000,
        misses=Markup().join(
            screens.miss(round, answer.number, Spot.from_json(answer.spot), answer.choice)
            for answer in answers
            if answer.correct is False
        ),
    )
    return screens.summary(round, result, screens.track(round, marks), link)


def _show(request: HttpRequest, round: Round, screen: Markup, status: int = 200) -> HttpResponse:
    context = {"name": round.name, "screen": screen}
    return render_page_or_fragment(
        request, "drills/round.html", "drills/screen.html", context, status
    )

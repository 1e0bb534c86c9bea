"""Check a hand, as a page and as the fragment that follows each edit."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from poker.check.forms import CheckForm
from poker.check.presets import presets
from poker.web.fragments import render_page_or_fragment, wants_fragment
from poker.web.limits.processor import Work, metered, work_of_count

EXAMPLE = QueryDict("hero=AhKh&board=Qh7h2c&villain=JsJd&pot=100&bet=50")


@csrf_exempt  # a question changes nothing; it is posted only because it may not fit in an address
@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest) -> HttpResponse:
    with metered(request, Work.ORDINARY):
        return respond_to(request, request.POST if request.method == "POST" else request.GET)


def respond_to(request: HttpRequest, query: QueryDict) -> HttpResponse:
    is_example = query.keys().isdisjoint(CheckForm.base_fields)
    form = CheckForm(EXAMPLE if is_example else query)
    link = form.link()
    if link and request.method == "POST" and not wants_fragment(request):
        return redirect(link)

    work = Work.ORDINARY
    if form.is_valid():
        seats = [reading.hands for reading in form.readings.values()]
        work = work_of_count(seats, form.cards["board"], form.cards["dead"])
    with metered(request, work):
        answer = form.answer()
    context = {
        "form": form,
        "answer": answer,
        "link": link,
        "is_example": is_example,
        "presets": presets(),
    }
    response = render_page_or_fragment(request, "check/page.html", "check/check.html", context)
    if wants_fragment(request):
        response["HX-Push-Url"] = link or request.path
    return response

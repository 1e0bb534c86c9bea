"""About Matiz AI. The page holds nothing of the visitor's, so it can be kept for offline."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from agents.index import default_agent
from poker.recorded.hands import HANDS, HELD_OUT


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    hands = {"all": HANDS, "held_out": HELD_OUT, "learned": HANDS - HELD_OUT}
    return render(request, "about.html", {"agent": default_agent(), "hands": hands})


urlpatterns = [path("about/", about, name="about")]

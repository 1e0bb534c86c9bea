"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from poker.check.forms import CheckForm
from poker.check.views import EXAMPLE


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"example": CheckForm(EXAMPLE).answer()})

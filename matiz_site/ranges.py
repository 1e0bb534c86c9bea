"""The measured ranges page: how far a range can be trusted."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from poker.measured import measured_calibration


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "ranges/measured.html", {"calibrations": measured_calibration()})

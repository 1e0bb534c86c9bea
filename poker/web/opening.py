"""From another screen to Check a hand, for a link that is written only when it is followed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from poker.display.links import Link


def open_question(request: HttpRequest, link: Link) -> HttpResponse:
    """Go to the link or, if it is too long for an address, offer to post it."""
    if address := link.address:
        return redirect(address)
    return render(request, "long_question.html", {"link": link})

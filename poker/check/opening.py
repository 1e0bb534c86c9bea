"""From another screen to Check a hand, for a link that is written only when it is followed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from poker.check.views import respond_to
from poker.display import links


def open_question(request: HttpRequest, link: str) -> HttpResponse:
    """Go to the link. If a server would refuse one so long, answer it at this address."""
    if links.fits(link):
        return redirect(link)
    return respond_to(request, links.question_in(link))

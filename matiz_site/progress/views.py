"""A player's progress, and their say over it: move it, take it or delete it."""

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from matiz_site.progress import features
from matiz_site.progress.forms import LinkForm
from poker.web import players
from poker.web.players import current_player, player_or_404, private


@require_safe
@private
def progress(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    # After the #, the token is never sent to a server, so it reaches no log.
    link = request.build_absolute_uri(reverse("continue", fragment=players.token_of(request)))
    context = {
        "player": player,
        "summaries": features.summaries(player),
        "link": link,
        "deleted": "deleted" in request.GET,
    }
    return render(request, "progress/progress.html", context)


@require_safe
@private
def export(request: HttpRequest) -> StreamingHttpResponse:
    return StreamingHttpResponse(
        features.exported(player_or_404(request)),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="matiz.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@private
def continue_here(request: HttpRequest) -> HttpResponse:
    """It takes a tap, so that merely opening someone's link cannot replace your progress."""
    form = LinkForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        players.use_token(request, form.cleaned_data["link"])
        return redirect("progress")
    context = {"form": form, "player": current_player(request)}
    return render(request, "progress/continue.html", context, status=400 if form.errors else 200)


@require_POST
@private
def delete(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        player.delete()
    players.use_token(request, players.new_token())  # the old link must not follow the new player
    return redirect(reverse("progress", query={"deleted": ""}))

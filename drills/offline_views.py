"""What the service worker asks of the drills: rounds to keep, and a place to hand in answers."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from drills.answers import record
from drills.forms import QueueForm
from drills.makers import DRILLS
from drills.packs import ROUNDS_KEPT, gap, packed_round
from drills.preferences import next_round
from drills.rounds import drill_or_404
from poker.web.limits.processor import Work, metered
from poker.web.players import current_player, ensure_player, private


@require_safe
def frame(request: HttpRequest) -> HttpResponse:
    """The page around a round, with a gap for the screen."""
    return render(request, "drills/round.html", {"name": "Drills", "screen": gap("screen")})


# Neither of the next two renews the cookie. They run in the background, so they could put back a
# token that the player has just deleted or changed.


@require_safe
@never_cache
def packs(request: HttpRequest) -> HttpResponse:
    """What to keep. A kept round of another edition no longer suits the player's settings."""
    player = current_player(request)
    wanted = [
        {
            "drill": reverse("drills:lesson", args=[slug]),
            "pack": reverse("drills:pack", args=[slug]),
            "edition": next_round(drill, player).edition,
            "rounds": ROUNDS_KEPT,
        }
        for slug, drill in DRILLS.items()
    ]
    return JsonResponse({"packs": wanted})


@require_safe
@never_cache
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    drill, player = drill_or_404(slug), current_player(request)
    counts = {str(count): count for count in range(1, ROUNDS_KEPT + 1)}
    if not (count := counts.get(request.GET.get("rounds", "1"))):
        raise Http404
    origin = request.build_absolute_uri("/").removesuffix("/")
    with metered(request, Work.BACKGROUND):
        rounds = [packed_round(next_round(drill, player), origin) for _ in range(count)]
    return JsonResponse({"rounds": rounds}, json_dumps_params={"separators": (",", ":")})


@require_http_methods(["GET", "POST"])
@private
def queue(request: HttpRequest) -> HttpResponse:
    """GET gives the cookies and CSRF token, which a visitor who began offline may lack."""
    if request.method == "GET":
        return JsonResponse({"csrf": get_token(request), "most": QueueForm.MOST})
    batch = QueueForm(request.POST)
    if not batch.is_valid():
        return JsonResponse({"errors": batch.errors}, status=400)
    forms = batch.cleaned_data["answers"]
    replies = [form.reply() for form in forms if form.is_valid()]
    counted = 0
    if replies:
        player = ensure_player(request)
        counted = sum(record(player, reply) is not None for reply in replies)
    return JsonResponse(
        {
            "counted": counted,
            "repeated": len(replies) - counted,
            "refused": len(forms) - len(replies),
        }
    )

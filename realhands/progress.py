"""Real hands' part of the progress page and of the export."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef

from poker.engine.rules.actions import SEAT_NAMES, STREET_NAMES
from poker.models import Player
from poker.web.batches import in_batches
from poker.web.merging import renumber
from realhands.habits import Habit, habits_of
from realhands.models import RealAnswer, round_of
from realhands.scores import Agreement, groups_of, score_of


@dataclass(frozen=True)
class RealSummary:
    score: Agreement
    # Each street, then the hands never seen, if they have answers.
    parts: list[tuple[str, Agreement]]
    habits: list[Habit]
    last_round: int


def summary(player: Player) -> RealSummary | None:
    groups = groups_of(RealAnswer.objects.of(player))
    if not groups:
        return None
    parts = [
        (name.capitalize(), [group for group in groups if group.street == street])
        for street, name in enumerate(STREET_NAMES)
    ]
    parts.append(("Hands Matiz AI never saw", [group for group in groups if not group.ai_learned]))
    score = score_of(groups)
    return RealSummary(
        score=score,
        parts=[(name, score_of(part)) for name, part in parts if part],
        habits=habits_of(groups),
        last_round=round_of(score.you.chances),
    )


def export(player: Player) -> Iterator[dict[str, Any]]:
    """Every answer, oldest first, with only the cards that were in view at the decision."""
    return map(_exported, in_batches(RealAnswer.objects.of(player).order_by("number")))


def merge(source: Player, target: Player) -> None:
    """The source's answers follow the target's. Of two at one spot the first stands, as ever."""
    answers = RealAnswer.objects
    for one, other in ((source, target), (target, source)):
        same_spot = answers.of(other).filter(hand=OuterRef("hand"), decision=OuterRef("decision"))
        sooner = same_spot.filter(answered__lte=OuterRef("answered"))
        for repeat in answers.of(one).filter(Exists(sooner)).order_by("-number"):
            repeat.delete()
            renumber(answers.of(one).filter(number__gt=repeat.number), -1)
    renumber(answers.of(source), answers.of(target).count())


def _exported(answer: RealAnswer) -> dict[str, Any]:
    return {
        "answered": answer.answered,
        "round": answer.round,
        "hand": answer.hand,
        "decision": answer.decision,
        "turned_over": answer.turned_over,
        "street": answer.street_name,
        "seat": SEAT_NAMES[answer.seat],
        "hole": answer.hole,
        "board": answer.board,
        "pot": answer.pot,
        "to_call": answer.to_call,
        "you": {"move": answer.your_kind, "to": answer.your_to, "matched": answer.matched},
        "pro": {"move": answer.pro_kind, "to": answer.pro_to},
        "matiz_ai": {
            "move": answer.ai_kind,
            "matched": answer.ai_matched,
            "mix": [{"move": kind, "to": to, "share": share} for kind, to, share in answer.ai_mix],
            "learned_from_this_hand": answer.ai_learned,
            "weights": answer.ai_weights,
        }
        if answer.ai_kind
        else None,
    }

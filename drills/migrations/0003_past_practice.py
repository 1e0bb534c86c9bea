"""Earlier answers count towards their skills. PostgreSQL needs this apart from the new tables."""

from itertools import groupby, islice

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count, F, Q
from django.db.models.functions import TruncDate

DAYS_KEPT = 3
QUICK_SECONDS = {
    "who-wins": 10,
    "outs": 12,
    "equity": 15,
    "pot-odds": 20,
    "position": 6,
    "range-outs": 25,
    "range-call": 25,
}


def tally(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    answers, practice = (apps.get_model("drills", name) for name in ("DrillAnswer", "Practice"))
    answers.objects.exclude(series="review").update(skill=F("series"))
    for skill, seconds in QUICK_SECONDS.items():
        days = (
            answers.objects.filter(skill=skill, correct__isnull=False)
            .values("player_id", "skill", day=TruncDate("answered"))
            .annotate(
                scored=Count("id"),
                right=Count("id", filter=Q(correct=True)),
                quick=Count("id", filter=Q(correct=True, milliseconds__lte=1000 * seconds)),
            )
            .order_by("player_id", "-day")
        )
        for _, own in groupby(days, key=lambda day: day["player_id"]):
            practice.objects.bulk_create(practice(**day) for day in islice(own, DAYS_KEPT))


class Migration(migrations.Migration):
    dependencies = [("drills", "0002_skills")]

    operations = [migrations.RunPython(tally, migrations.RunPython.noop)]

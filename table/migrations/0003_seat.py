from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import F


def seat_by_number(apps: Apps, schema_editor: object) -> None:
    apps.get_model("table", "DealtHand").objects.update(seat=5 - (F("number") - 1) % 6)


class Migration(migrations.Migration):
    dependencies = [("table", "0002_agent")]

    operations = [
        migrations.AddField("dealthand", "seat", models.PositiveSmallIntegerField(default=5)),
        migrations.RunPython(seat_by_number, migrations.RunPython.noop),
    ]

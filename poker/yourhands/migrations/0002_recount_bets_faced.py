"""Decisions that faced a bet are counted again, with it read at the size that could be matched."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def recount(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    hands = apps.get_model("yourhands", "YourHand").objects.using(editor.connection.alias)
    hands.filter(decisions__to_call__gt=0).update(uncounted_from=0)


class Migration(migrations.Migration):
    dependencies = (("yourhands", "0001_initial"),)
    operations = (migrations.RunPython(recount, migrations.RunPython.noop),)

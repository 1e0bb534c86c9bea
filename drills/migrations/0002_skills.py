import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("drills", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("answer", "one_answer_a_question"),
        migrations.RemoveIndex("answer", "latest_answers"),
        migrations.AlterModelTable("answer", "drills_answer"),
        migrations.RenameModel("Answer", "DrillAnswer"),
        migrations.RenameField("drillanswer", "drill", "series"),
        migrations.AlterField("drillanswer", "round", models.CharField(max_length=160)),
        migrations.AddField(
            "drillanswer",
            "skill",
            models.CharField(default="", max_length=20),
            preserve_default=False,
        ),
        migrations.AddConstraint(
            "drillanswer",
            models.UniqueConstraint(
                fields=("player", "series", "round", "number"), name="one_answer_a_question"
            ),
        ),
        migrations.AddIndex(
            "drillanswer", models.Index(fields=["player", "id"], name="latest_answers")
        ),
        migrations.AddIndex(
            "drillanswer", models.Index(fields=["player", "skill", "id"], name="latest_in_skill")
        ),
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("skill", models.CharField(max_length=20)),
                ("day", models.DateField()),
                ("scored", models.PositiveIntegerField(default=0)),
                ("right", models.PositiveIntegerField(default=0)),
                ("quick", models.PositiveIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="poker.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "skill", "day"), name="one_tally_a_day"
                    )
                ]
            },
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("realhands", "0001_initial")]

    operations = [
        migrations.AlterModelTable(name="answer", table="realhands_answer"),
        migrations.RenameModel(old_name="Answer", new_name="RealAnswer"),
        migrations.AddField(
            model_name="realanswer",
            name="ai_agent",
            field=models.CharField(default="pros-clone", max_length=32),
            preserve_default=False,
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("table", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="dealthand",
            name="agent",
            field=models.CharField(default="pros-clone", max_length=32),
            preserve_default=False,
        ),
    ]

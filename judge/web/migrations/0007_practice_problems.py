from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0006_courses")]

    # What a site has served to everyone so far stays open. Later problems start closed.
    operations = [
        migrations.AddField("ProblemRecord", "is_for_practice", models.BooleanField(default=True)),
        migrations.AlterField(
            "ProblemRecord", "is_for_practice", models.BooleanField(default=False)
        ),
    ]

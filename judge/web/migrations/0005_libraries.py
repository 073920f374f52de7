from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("web", "0004_fill_names_and_retries")]

    operations = [
        migrations.CreateModel(
            name="LibraryRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("names", models.CharField(max_length=255, unique=True)),
                ("is_wanted", models.BooleanField(default=False)),
                ("failure", models.TextField(default="")),
                ("offered_at", models.DateTimeField(null=True)),
            ],
        )
    ]

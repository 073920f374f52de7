import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("web", "0002_plain_names"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FoldedName",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="folded_name",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("text", models.TextField()),
                ("namesakes", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="ProblemRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=255, unique=True)),
                ("version", models.CharField(max_length=64)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="submissionrecord",
            name="results",
        ),
        # On SQLite, Django would copy the whole table to add this column.
        migrations.RunSQL(
            "ALTER TABLE web_submission ADD COLUMN failures integer NOT NULL DEFAULT 0",
            state_operations=[
                migrations.AddField(
                    model_name="submissionrecord",
                    name="failures",
                    field=models.PositiveIntegerField(default=0),
                )
            ],
        ),
        migrations.AlterField(
            model_name="submissionrecord",
            name="state",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("running", "Running"),
                    ("done", "Done"),
                    ("failed", "Failed"),
                ],
                default="waiting",
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="submissionrecord",
            index=models.Index(
                fields=["problem", "scope", "student", "score", "verdict", "state", "version"],
                name="marks",
            ),
        ),
        migrations.AddConstraint(
            model_name="foldedname",
            constraint=models.UniqueConstraint(fields=("text", "namesakes"), name="one_spelling"),
        ),
    ]

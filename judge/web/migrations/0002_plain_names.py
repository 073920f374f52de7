from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("web", "0001_initial")]

    operations = [
        migrations.RenameModel("Knock", "LogInAttempt"),
        migrations.AlterModelTable("Submission", "web_submission"),
        migrations.RenameModel("Submission", "SubmissionRecord"),
        migrations.RenameField("SubmissionRecord", "edition", "version"),
    ]

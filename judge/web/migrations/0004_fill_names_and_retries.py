"""Apart from the tables' changes, which PostgreSQL will not mix with changes to their rows."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Max, Q

from judge.web.accounts.names import fold

_MAX_ATTEMPTS = 5


def fold_names(apps: Any, _: object) -> None:
    """Accounts whose names differ only in case all stay, each under its exact spelling."""
    folded_name = apps.get_model("web", "FoldedName")
    seen: Counter[str] = Counter()
    rows = []
    for user in apps.get_model("auth", "User").objects.order_by("pk"):
        text = fold(user.username)
        rows.append(folded_name(user=user, text=text, namesakes=seen[text]))
        seen[text] += 1
    folded_name.objects.bulk_create(rows)


def mark_failures(apps: Any, _: object) -> None:
    """What the judge failed on, at first or in a rejudge, used to count as done."""
    done = apps.get_model("web", "SubmissionRecord").objects.filter(scope="all", state="done")
    failed = Q(verdict="judge_error") | Q(version="") | Q(attempts__gt=_MAX_ATTEMPTS)
    done.filter(failed).update(state="failed")


def record_problems(apps: Any, _: object) -> None:
    """Each at the version of its last submission that was judged."""
    done = apps.get_model("web", "SubmissionRecord").objects.filter(scope="all", state="done")
    for name, last in done.values_list("problem").annotate(Max("pk")):
        version = done.get(pk=last).version
        apps.get_model("web", "ProblemRecord").objects.create(name=name, version=version)


class Migration(migrations.Migration):
    dependencies = [("web", "0003_folded_names_and_retries")]

    operations = [
        migrations.RunPython(fold_names),
        migrations.RunPython(mark_failures),
        migrations.RunPython(record_problems),
    ]

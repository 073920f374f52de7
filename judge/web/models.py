"""What the site stores. The submissions are the queue too, so the two cannot disagree."""

import json
from functools import cached_property

from django.contrib.auth.models import User
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from judge.feedback.wording import show
from judge.grading.report import CaseReport, Report


class State(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"


class Submission(models.Model):
    """One press of Submit, which has the scope "all", or of Run."""

    student = models.ForeignKey(User, models.CASCADE, db_index=False)
    problem = models.CharField(max_length=255)
    scope = models.CharField(max_length=10, default="all")
    created = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    edition = models.CharField(max_length=64)  # of the problem: only an equal copy may judge
    is_rejudge = models.BooleanField(default=False)
    in_line_since = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True)
    heartbeat = models.DateTimeField(null=True)

    # These outlast a rejudge, until it has a verdict of its own.
    verdict = models.CharField(max_length=20, default="")
    score = models.FloatField(null=True)
    report_json = models.TextField(default="")  # not a JSONField: PostgreSQL's refuses "\u0000"

    code = models.TextField()
    own_input = models.TextField(default="")

    class Meta:
        indexes = [
            models.Index(fields=["state", "is_rejudge", "in_line_since"], name="line"),
            models.Index(fields=["student", "created"], name="history"),
            models.Index(fields=["problem", "scope"], name="results"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["student"], condition=Q(state="running"), name="one_sandbox_a_student"
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("submission", args=[self.pk])

    @cached_property
    def report(self) -> Report | None:
        """Its values are text, and its counterexample's command is the input as JSON."""
        return Report.model_validate(json.loads(self.report_json)) if self.report_json else None

    @staticmethod
    def result_fields(report: Report) -> dict[str, object]:
        stored = report.model_dump(exclude={"cases", "counterexample"})
        stored["cases"] = list(map(_as_shown, report.cases))
        if example := report.counterexample:
            stored["counterexample"] = _as_shown(example) | {"command": json.dumps(example.args)}
        return {"verdict": report.verdict, "score": report.score, "report_json": json.dumps(stored)}


class Knock(models.Model):
    """A recent sign-up, or a try at a password that has not proved right."""

    address = models.CharField(max_length=64)
    username = models.CharField(max_length=150)
    created = models.DateTimeField(default=timezone.now, db_index=True)


def _as_shown(case: CaseReport) -> dict[str, object]:
    """Without its time, which a submission controls and could spell a hidden case with."""
    shown: dict[str, object] = {"name": case.name, "hidden": case.hidden, "verdict": case.verdict}
    if case.args is None:
        return shown
    # As Python writes them: JSON would turn tuples into lists, and integer keys into strings.
    return shown | {
        "args": {name: show(value) for name, value in case.args.items()},
        "expected": None if case.expected is None else show(case.expected),
        "returned": case.returned,
        "output": case.output,
    }

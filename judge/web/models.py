"""What the site stores. The submissions are the queue too, so the two cannot disagree."""

from functools import cached_property

from django.contrib.auth.models import User
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from judge.grading.report import Report
from judge.web import stored_report


class State(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"


class SubmissionRecord(models.Model):
    """One press of Submit, which has the scope "all", or of Run."""

    student = models.ForeignKey(User, models.CASCADE, db_index=False)
    problem = models.CharField(max_length=255)
    scope = models.CharField(max_length=10, default="all")
    created = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    version = models.CharField(max_length=64)  # of the problem: only an equal copy may judge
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
        db_table = "web_submission"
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
        return stored_report.load(self.report_json) if self.report_json else None


class LogInAttempt(models.Model):
    """A recent sign-up, or a try at a password that has not proved right."""

    address = models.CharField(max_length=64)
    username = models.CharField(max_length=150)
    created = models.DateTimeField(default=timezone.now, db_index=True)

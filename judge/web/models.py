"""What the site stores. The submissions are the queue too, so the two cannot disagree."""

from functools import cached_property

from django.contrib.auth.models import User
from django.db import models
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils import timezone

from judge.classroom.intake.similarity import code_of
from judge.grading.report import Report, Verdict
from judge.grading.submission import Submission
from judge.web import stored_report
from judge.web.accounts.names import fold
from judge.web.courses.models import AssignmentRecord, Rejudge


class State(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"  # through the judge's fault, so it will go back in line


UNFINISHED = (State.WAITING, State.RUNNING)
_MARK = ("score", "verdict", "state", "version", "copies_reference")


def is_solved(verdict: str) -> bool:
    """Whether a submission with this verdict solves its problem."""
    return verdict == Verdict.ACCEPTED


class SubmissionRecord(models.Model):
    """One press of Submit, which has the scope "all", or of Run."""

    student = models.ForeignKey(User, models.CASCADE, db_index=False)
    problem = models.CharField(max_length=255)
    scope = models.CharField(max_length=10, default="all")
    created = models.DateTimeField(default=timezone.now)
    # None for practice, and for a Run.
    assignment = models.ForeignKey(AssignmentRecord, models.PROTECT, null=True, db_index=False)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # The problem's version. Only an equal copy may judge; once done, it is what gave the verdict.
    version = models.CharField(max_length=64)
    is_rejudge = models.BooleanField(default=False)
    in_line_since = models.DateTimeField(default=timezone.now)  # once failed: when to try again
    attempts = models.PositiveSmallIntegerField(default=0)  # at judging it, by workers
    failures = models.PositiveIntegerField(default=0)  # in a row
    claim = models.UUIDField(null=True)
    heartbeat = models.DateTimeField(null=True)

    # These outlast a rejudge, until it has a verdict of its own.
    verdict = models.CharField(max_length=20, default="")
    score = models.FloatField(null=True)
    report_json = models.TextField(default="")  # not a JSONField: PostgreSQL's refuses "\u0000"
    copies_reference = models.BooleanField(null=True)  # None if it has not been compared

    rejudge = models.ForeignKey(Rejudge, models.SET_NULL, null=True, db_index=False)  # the last
    score_before = models.FloatField(null=True)  # that rejudge

    code = models.TextField()  # a script, or a notebook's JSON
    own_input = models.TextField(default="")

    class Meta:
        db_table = "web_submission"
        indexes = [
            models.Index(fields=["state", "is_rejudge", "in_line_since"], name="line"),
            models.Index(fields=["student", "created"], name="history"),
            # All that a mark needs, so that the gradebook never reads the code and the reports.
            models.Index(
                fields=["problem", "scope", "student", "assignment", *_MARK], name="marks"
            ),
            models.Index(
                fields=["assignment", "student", "problem", "created", *_MARK],
                condition=Q(assignment__isnull=False),
                name="points",
            ),
            models.Index(fields=["problem", "state", "version", "scope"], name="staleness"),
            models.Index(
                fields=["rejudge", "state"], condition=Q(rejudge__isnull=False), name="rejudged"
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["student"], condition=Q(state="running"), name="one_sandbox_a_student"
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("submission", args=[self.pk])

    @property
    def script(self) -> str:
        """The code as an editor holds it: of a notebook, the cells one after another."""
        sent = Submission.of(self.code)
        return "\n\n".join(code_of(sent)) if sent.is_notebook else self.code

    @cached_property
    def report(self) -> Report | None:
        return stored_report.load(self.report_json) if self.report_json else None


class ProblemRecord(models.Model):
    """A problem that is served or once was, and the last version of it that could be read."""

    name = models.CharField(max_length=255, unique=True)
    version = models.CharField(max_length=64)
    former_names = models.JSONField(default=list)  # under which browsers may hold drafts
    is_for_practice = models.BooleanField(default=False)  # everyone sees it until it is assigned


class LibraryRecord(models.Model):
    """A set of large libraries that a problem allows, and whether any worker has it."""

    names = models.CharField(max_length=255, unique=True)
    is_wanted = models.BooleanField(default=False)  # a student has opened such a problem
    failure = models.TextField(default="")  # why some worker lacks it
    offered_at = models.DateTimeField(null=True)  # renewed by another, while there is a failure


class FoldedName(models.Model):
    """An account's name as it is compared. Each database would fold it in a way of its own."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="folded_name")
    text = models.TextField()
    namesakes = models.PositiveIntegerField(default=0)  # older ones, which release 0.1.0 allowed

    class Meta:
        constraints = [models.UniqueConstraint(fields=["text", "namesakes"], name="one_spelling")]


@receiver(post_save, sender=User)
def _reserve_name(instance: User, created: bool, **_: object) -> None:
    if created:
        FoldedName.objects.create(user=instance, text=fold(instance.username))


class LogInAttempt(models.Model):
    """A recent sign-up, or a try at a password that has not proved right."""

    address = models.CharField(max_length=64)
    username = models.CharField(max_length=150)
    created = models.DateTimeField(default=timezone.now, db_index=True)

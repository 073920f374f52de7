"""What the site stores of a course."""

import math
import secrets
from datetime import datetime, timedelta
from functools import cached_property

from django.contrib.auth.models import User
from django.db import models
from django.urls import reverse
from django.utils import timezone

from judge.problem.assignment import Assignment

_MAX_DAYS_LATE = 365  # however small the penalty


def new_join_token() -> str:
    return secrets.token_urlsafe(16)


class Course(models.Model):
    title = models.CharField(max_length=200)
    join_token = models.CharField(max_length=64, unique=True, default=new_join_token)

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.pk])

    def students(self) -> models.QuerySet["Member"]:
        return self.members.filter(role=Role.STUDENT).select_related("user")


class Role(models.TextChoices):
    INSTRUCTOR = "instructor"
    ASSISTANT = "assistant"
    STUDENT = "student"


class Member(models.Model):
    """An account in a course, with what the course's roster says of it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.STUDENT)
    full_name = models.CharField(max_length=200, blank=True)
    email = models.CharField(max_length=254, blank=True)
    student_id = models.CharField("student id", max_length=64, blank=True)
    canvas_id = models.CharField("Canvas id", max_length=64, blank=True)
    moodle_id = models.CharField("Moodle participant number", max_length=64, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "user"], name="one_role")]

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.course_id, self.pk])

    @property
    def name(self) -> str:
        return self.full_name or self.user.username


class AssignmentRecord(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=200)
    opens = models.DateTimeField()
    due = models.DateTimeField(null=True, blank=True)
    late_until = models.DateTimeField(null=True, blank=True)
    penalty_per_day = models.FloatField(default=0)
    max_attempts = models.PositiveSmallIntegerField(null=True, blank=True)  # at each problem

    class Meta:
        ordering = [models.F("due").asc(nulls_last=True), "pk"]

    def get_absolute_url(self) -> str:
        return reverse("assignment", args=[self.pk])

    @cached_property
    def terms(self) -> Assignment:
        """The points and the late policy, as the command line has them."""
        problems = [
            {"problem": each.problem, "points": each.points, "credit": each.credit}
            for each in self.problems.all()
        ]
        late = {"penalty_per_day": self.penalty_per_day}
        table = {"title": self.title, "due": self.due, "late": late, "problems": problems}
        return Assignment.model_validate(table)

    @property
    def problem_names(self) -> list[str]:
        return [each.problem for each in self.terms.problems]

    @property
    def penalty_percent(self) -> float:
        return self.penalty_per_day * 100

    @property
    def has_opened(self) -> bool:
        return self.opens <= timezone.now()

    def closes_for(self, due: datetime | None) -> datetime | None:
        """When work that is due then stops counting. An extension keeps the late period whole."""
        if not (due and self.due):
            return None
        if self.late_until:
            return due + (self.late_until - self.due)
        days = min(1 / self.penalty_per_day, _MAX_DAYS_LATE) if self.penalty_per_day else 0
        return due + timedelta(days=math.ceil(days))

    def is_closed_at(self, time: datetime, due: datetime | None) -> bool:
        """For work that is due then. What arrives at the very moment of closing still counts."""
        closes = self.closes_for(due)
        return closes is not None and closes < time

    def due_with(self, extension: datetime | None) -> datetime | None:
        return self.due and max(self.due, extension or self.due)

    @property
    def has_closed_for_everyone(self) -> bool:
        enrolled = self.extensions.filter(student__memberships__course=self.course_id)
        last_extension = enrolled.aggregate(last=models.Max("due"))["last"]
        return self.is_closed_at(timezone.now(), self.due_with(last_extension))


class AssignedProblemRecord(models.Model):
    assignment = models.ForeignKey(AssignmentRecord, models.CASCADE, related_name="problems")
    problem = models.CharField(max_length=255, db_index=True)
    points = models.FloatField()
    credit = models.CharField(max_length=10)

    class Meta:
        ordering = ["pk"]


class Extension(models.Model):
    assignment = models.ForeignKey(AssignmentRecord, models.CASCADE, related_name="extensions")
    student = models.ForeignKey(User, models.CASCADE, related_name="+")
    due = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="one_extension")
        ]


class Override(models.Model):
    """Points that stand in place of the judge's total for an assignment."""

    assignment = models.ForeignKey(AssignmentRecord, models.CASCADE, related_name="overrides")
    student = models.ForeignKey(User, models.CASCADE, related_name="+")
    points = models.FloatField()
    reason = models.CharField(max_length=500)
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    changed = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["assignment", "student"], name="one_override")
        ]


class Rejudge(models.Model):
    """One press of Rejudge."""

    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    page = models.TextField()  # the address at which it was started, and is reported
    started = models.DateTimeField(default=timezone.now)
    outcome = models.TextField(default="")  # once it has finished

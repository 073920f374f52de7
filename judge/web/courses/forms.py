"""The small forms of a course."""

import contextlib
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict

from judge.web.accounts.users import spellings
from judge.web.courses.models import Course, Member, Role
from judge.web.courses.points import Standing

MAX_POINTS = 1_000_000
_YEARS = range(1970, 3000)


class MomentInput(forms.DateTimeInput):
    """The page holds UTC. times.js shows it in the reader's zone, and sends it with that zone."""

    input_type = "datetime-local"

    def format_value(self, value: Any) -> str:
        with contextlib.suppress(ValueError, OverflowError):
            if time := datetime.fromisoformat(value) if isinstance(value, str) else value:
                return f"{time.astimezone(UTC) if time.tzinfo else time:%Y-%m-%dT%H:%M:%S}"
        return ""


class MomentField(forms.DateTimeField):
    widget = MomentInput

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and value.year not in _YEARS:
            raise forms.ValidationError("Check the year.")


class CourseForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Course
        fields = ["title"]
        labels = {"title": "Course title"}


class MemberForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Member
        fields = ["full_name", "email", "student_id", "canvas_id", "moodle_id"]

    def clean(self) -> None:
        others = self.instance.course.members.exclude(pk=self.instance.pk)
        for field in ("student_id", "canvas_id", "moodle_id"):
            value = self.cleaned_data.get(field)
            if value and (other := others.filter(**{field: value}).first()):
                self.add_error(field, f"{other.name} has this one.")


class StaffForm(forms.Form):
    username = forms.CharField(help_text="An account that exists already.")
    role = forms.ChoiceField(
        choices=[(role.value, role.label) for role in (Role.ASSISTANT, Role.INSTRUCTOR)]
    )

    def clean_username(self) -> User:
        if len(found := spellings(self.cleaned_data["username"])) != 1:
            raise forms.ValidationError("No account has this name. Ask them to sign up first.")
        return User.objects.get(username=found[0])


class ExtensionForm(forms.Form):
    due = MomentField(
        label="Due for this student", required=False, help_text="Leave it empty for no extension."
    )

    def __init__(self, standing: Standing, data: QueryDict | None) -> None:
        super().__init__(data, initial={"due": standing.due if standing.is_extended else None})
        self._assignment = standing.assignment

    def clean_due(self) -> datetime | None:
        due: datetime | None = self.cleaned_data["due"]
        if due and not (self._assignment.due and due > self._assignment.due):
            raise forms.ValidationError("An extension must end after the assignment is due.")
        return due

    def save(self, student: User, author: User) -> str:
        if not (due := self.cleaned_data["due"]):
            self._assignment.extensions.filter(student=student).delete()
            return "There is no extension now."
        self._assignment.extensions.update_or_create(student=student, defaults={"due": due})
        return "The extension is saved."


class OverrideForm(forms.Form):
    points = forms.FloatField(
        min_value=0,
        max_value=MAX_POINTS,
        required=False,
        help_text="In place of the judge's total. Leave it empty for no override.",
    )
    reason = forms.CharField(max_length=500, required=False, help_text="The student sees it.")

    def __init__(self, standing: Standing, data: QueryDict | None) -> None:
        old = standing.override
        super().__init__(data, initial={"points": old.points, "reason": old.reason} if old else {})
        self._assignment = standing.assignment

    def clean(self) -> None:
        if self.cleaned_data.get("points") is not None and self.cleaned_data.get("reason") == "":
            self.add_error("reason", "Give the reason for the override.")

    def save(self, student: User, author: User) -> str:
        if self.cleaned_data["points"] is None:
            self._assignment.overrides.filter(student=student).delete()
            return "The judge's total counts."
        fields = self.cleaned_data | {"author": author}
        self._assignment.overrides.update_or_create(student=student, defaults=fields)
        return "The override is saved."

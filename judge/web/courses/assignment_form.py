"""An assignment as an instructor types it, or as its file has it."""

import tempfile
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import QueryDict
from django.utils import timezone

from judge.errors import ProblemError, suggestion
from judge.problem import layout
from judge.problem.assignment import AssignedProblem, Assignment
from judge.problem.tables import read_table, validated
from judge.text import points_text
from judge.web.courses.forms import MAX_POINTS, MomentField
from judge.web.courses.models import AssignmentRecord

_MAX_FILE_BYTES = 100_000
_PERCENT = 100
_COLUMNS = ("problem", "points", "credit")


class AssignmentForm(forms.ModelForm):  # type: ignore[type-arg]
    opens = MomentField(required=False, help_text="Empty means now.")
    due = MomentField(required=False, help_text="Without one, it never closes.")
    penalty = forms.FloatField(
        label="Late penalty, in percent a day", min_value=0, max_value=_PERCENT, required=False
    )
    late_until = MomentField(
        label="Late work counts until",
        required=False,
        help_text="Empty means until the penalty takes every point. With no penalty, not at all.",
    )
    max_attempts = forms.IntegerField(
        label="Attempts at each problem",
        min_value=1,
        max_value=1000,
        required=False,
        help_text="Empty means no limit. Run is never counted.",
    )

    class Meta:
        model = AssignmentRecord
        fields = ["title", "opens", "due", "penalty", "late_until", "max_attempts"]

    def __init__(
        self,
        record: AssignmentRecord,
        offered: Collection[str],
        data: QueryDict | None = None,
        loaded: Assignment | None = None,
    ) -> None:
        """`loaded` fills the form in place of the record's own terms."""
        terms = loaded or (record.terms if record.pk else None)
        initial = terms.model_dump(include={"title", "due"}) if terms else {}
        if terms and terms.late.penalty_per_day:
            initial["penalty"] = f"{terms.late.penalty_per_day * _PERCENT:g}"
        super().__init__(data, instance=record, initial=initial)
        # A problem whose folder is gone may stay, with its marks.
        self._offered = {*offered, *(record.problem_names if record.pk else ())}
        self.rows: list[dict[str, Any]]
        if data is None:
            listed = terms.problems if terms else []
            self.rows = [
                each.model_dump() | {"points": points_text(each.points)} for each in listed
            ]
        else:
            typed = zip(*map(data.getlist, _COLUMNS), strict=False)
            self.rows = [dict(zip(_COLUMNS, row, strict=True)) for row in typed if row[0]]

    def clean_opens(self) -> Any:
        return self.cleaned_data["opens"] or timezone.now().replace(microsecond=0)

    def clean(self) -> None:
        if self.errors:
            return
        given = self.cleaned_data
        due, late_until = given["due"], given["late_until"]
        if due and self.data.get("opens") and due <= given["opens"]:
            self.add_error("due", "It must be due after it opens.")
        if late_until and not (due and due <= late_until):
            self.add_error("late_until", "This needs a due time that is not after it.")
        if given["penalty"] and not due:
            raise forms.ValidationError("A late penalty needs a due time.")
        if not self.rows:
            raise forms.ValidationError("Choose at least one problem.")
        table = {
            "title": given["title"],
            "due": due,
            "late": {"penalty_per_day": (given["penalty"] or 0.0) / _PERCENT},
            "problems": list(map(self._cleaned_row, self.rows)),
        }
        try:
            self._terms = validated(Path(), Assignment, table)
        except ProblemError as error:
            raise forms.ValidationError(error.cause) from error

    def _cleaned_row(self, row: dict[str, Any]) -> dict[str, Any]:
        _require_offered(row["problem"], self._offered)
        try:
            points = forms.FloatField(min_value=0, max_value=MAX_POINTS).clean(row["points"])
        except forms.ValidationError as error:
            message = f"The points for {row['problem']}: {error.messages[0]}"
            raise forms.ValidationError(message) from error
        return row | {"points": points}

    @transaction.atomic
    def save(self, commit: bool = True) -> AssignmentRecord:
        self.instance.penalty_per_day = self._terms.late.penalty_per_day
        record: AssignmentRecord = super().save(commit)
        record.problems.all().delete()
        for assigned in self._terms.problems:
            record.problems.create(**assigned.model_dump())
        return record


def read_assignment(file: "UploadedFile[bytes] | None", offered: Collection[str]) -> Assignment:
    """Each problem is the served one with its folder's name. Raises `ValidationError`."""
    if not file or (file.size or 0) > _MAX_FILE_BYTES:
        raise forms.ValidationError("Choose an assignment's .toml file.")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "assignment.toml")
        path.write_bytes(file.read())
        try:
            terms = read_table(path, Assignment)
        except ProblemError as error:
            raise forms.ValidationError(f"{file.name}: {error.cause}") from error
    return terms.model_copy(
        update={"problems": [_served(each, offered) for each in terms.problems]}
    )


def _served(assigned: AssignedProblem, offered: Collection[str]) -> AssignedProblem:
    name = PurePosixPath(assigned.problem.replace("\\", "/").removesuffix(layout.SPEC)).name
    _require_offered(name, offered)
    return assigned.model_copy(update={"problem": name})


def _require_offered(name: str, offered: Collection[str]) -> None:
    if name not in offered:
        cure = (
            " `judge serve --private-problems DIR` adds your own to the bundled ones,"
            " which `--problems DIR` replaces."
        )
        raise forms.ValidationError(
            f"This site offers you no problem called '{name}'.{suggestion(name, offered) or cure}"
        )

"""The files that grading writes. All are checked before it starts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from judge.classroom.intake.handin import IdType, Roster, Student
from judge.classroom.intake.moodle import ADD_WORKSHEET
from judge.classroom.intake.worksheet import Worksheet
from judge.classroom.output import gradebooks, writing
from judge.classroom.output.feedback_files import feedback_paths
from judge.classroom.output.page import class_page
from judge.classroom.results import Row
from judge.errors import JudgeError
from judge.feedback.plain_text import report_text
from judge.problem.folder import Problem

_NOT_IMPORTABLE = {
    IdType.CANVAS_ANONYMOUS: (
        "This download is anonymous, and Canvas imports grades by user id. Use --csv, and enter "
        "the grades by anonymous id."
    ),
    IdType.MOODLE_GROUP: (
        "These are groups' submissions, and Moodle would give each grade to the participant who "
        f"has the group's number. {ADD_WORKSHEET}"
    ),
}


@dataclass(frozen=True)
class Request:
    """What the instructor asked for."""

    csv: Path | None = None
    html: Path | None = None
    feedback: Path | None = None
    canvas: Path | None = None
    moodle: Path | None = None
    worksheet: Worksheet | None = None
    assignment: str | None = None
    points: float = 100


@dataclass(frozen=True)
class Output:
    path: Path
    render: Callable[[list[Row]], bytes]
    purpose: str
    student: int | None = None  # the position of the one row that it is made from
    # Under each heading, what the instructor must know about this file.
    notices: dict[str, Callable[[list[Row]], Iterable[str]]] = field(default_factory=dict)


@dataclass
class Written:
    files: dict[Path, str] = field(default_factory=dict)  # with the purpose of each
    notices: dict[str, list[str]] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)


def plan_outputs(
    request: Request, problem: Problem, download: Path, roster: Roster
) -> list[Output]:
    """Each file, and how to make it from rows in the order of the roster's students."""
    if request.feedback and request.feedback.resolve() == download.resolve():
        raise JudgeError(f"{download} is among the inputs. Write the feedback elsewhere.")
    outputs = list(_requested(request, problem, roster))
    inputs = [download, problem.folder, *([request.worksheet.path] if request.worksheet else [])]
    writing.require_writable([output.path for output in outputs], inputs)
    return outputs


def write_outputs(outputs: list[Output], rows: list[Row]) -> Written:
    """Writes all that can be written. A file that lacks a score never replaces an earlier one."""
    written = Written()
    for output in outputs:
        path, is_feedback = output.path, output.student is not None
        own_rows = rows if output.student is None else [rows[output.student]]
        if writing.has_content(path) and any(row.report.score is None for row in own_rows):
            kept = "Left as an earlier run wrote them, since this one lacks scores"
            written.notices.setdefault(kept, []).append(str(path))
            if is_feedback:
                continue
            path = path.with_suffix(f".partial{path.suffix}")
        try:
            writing.write_whole(path, output.render(own_rows))
        except OSError as error:
            written.failures.append(writing.cannot_write(path, error))
            continue
        written.files[path.parent if is_feedback else path] = output.purpose
        for heading, lines in output.notices.items():
            written.notices[f"{heading} {path}"] = list(lines(rows))
    return written


def _requested(request: Request, problem: Problem, roster: Roster) -> Iterator[Output]:
    if request.csv:
        yield Output(request.csv, gradebooks.results_csv, "a row for each student")
    if request.html:
        page = partial(class_page, problem, unplaced=roster.unplaced)
        yield Output(request.html, page, "the class report")
    if request.canvas:
        _require_ids(roster.students, IdType.CANVAS)
        title = request.assignment or problem.spec.title
        yield Output(
            request.canvas,
            partial(gradebooks.canvas_csv, assignment=title, points=request.points),
            f"grades for Canvas, out of {request.points:g}",
            notices={"Missing from": partial(gradebooks.left_out, id_type=IdType.CANVAS)},
        )
    if request.moodle:
        _require_ids(roster.students, IdType.MOODLE)
        yield _moodle(request.moodle, request.worksheet, request.points)
    if request.feedback:
        paths = feedback_paths(request.feedback, roster.students, problem.name)
        for position, path in enumerate(paths):
            yield Output(path, _feedback, "feedback for each student", position)


def _require_ids(students: list[Student], needed: IdType) -> None:
    found = {student.id_type for student in students}
    if needed in found:
        return
    for id_type in found & _NOT_IMPORTABLE.keys():
        raise JudgeError(_NOT_IMPORTABLE[id_type])
    raise JudgeError(
        f"--{needed} needs {needed.title()}'s numbers for the students, and no file name "
        f"holds one. Grade the download as it came from {needed.title()}."
    )


def _moodle(path: Path, worksheet: Worksheet | None, points: float) -> Output:
    missing = partial(gradebooks.left_out, id_type=IdType.MOODLE)
    if not worksheet:
        return Output(
            path,
            partial(gradebooks.moodle_csv, points=points),
            f"grades for Moodle, out of {points:g}. If students submitted in groups, do not "
            "upload it: grade again with --worksheet",
            notices={"Missing from": missing},
        )
    return Output(
        path,
        partial(gradebooks.filled_worksheet, worksheet),
        f"grades for Moodle, out of {worksheet.points:g}",
        notices={
            "Missing from": missing,
            "Grades that conflict with the judge's, kept as typed in": partial(
                gradebooks.conflicts, worksheet
            ),
            "No submission, so unchanged in": partial(gradebooks.absent, worksheet),
        },
    )


def _feedback(rows: list[Row]) -> bytes:
    [row] = rows
    return (report_text(row.report) + "\n").encode()

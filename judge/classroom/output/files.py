"""The files that grading writes. All are checked before it starts."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from judge.classroom.intake.handin import IdType, Roster, Student
from judge.classroom.intake.moodle import ADD_WORKSHEET
from judge.classroom.intake.worksheet import Worksheet
from judge.classroom.output import gradebooks, writing
from judge.classroom.output.feedback_files import feedback_bytes, feedback_paths
from judge.classroom.output.page import class_page
from judge.classroom.output.results_table import assignment_csv, problem_csv
from judge.classroom.results import Grade, StudentResult
from judge.errors import JudgeError
from judge.problem.problem_set import ProblemSet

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
_MAY_BE_GROUPS = (
    "A group's folder looks like a student's, and Moodle would give its grade to the participant "
    "who has the same number. Add the assignment's grading worksheet with --worksheet, or "
    "--no-groups if every student submitted alone."
)

_Made = TypeVar("_Made")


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
    points: float | None = None  # what full marks are worth on the platform
    no_groups: bool = False


@dataclass(frozen=True)
class Output:
    path: Path
    render: Callable[[list[StudentResult]], bytes]
    purpose: str
    student: int | None = None  # the position of the one result that it is made from
    # Under each heading, what the instructor must know about this file.
    notices: dict[str, Callable[[list[StudentResult]], Iterable[str]]] = field(default_factory=dict)


@dataclass
class Written:
    files: dict[Path, str] = field(default_factory=dict)  # with the purpose of each
    notices: dict[str, list[str]] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)


def plan_outputs(
    request: Request, problem_set: ProblemSet, download: Path, roster: Roster
) -> list[Output]:
    """Each file, and how to make it from results in the order of the roster's students."""
    if request.feedback and request.feedback.resolve() == download.resolve():
        raise JudgeError(f"{download} is among the inputs. Write the feedback elsewhere.")
    outputs = list(_requested(request, problem_set, roster))
    inputs = [download, *(problem.folder for problem in problem_set.problems)]
    inputs += [request.worksheet.path] if request.worksheet else []
    writing.require_writable([output.path for output in outputs], inputs)
    return outputs


def write_outputs(outputs: list[Output], results: list[StudentResult]) -> Written:
    """Writes all that can be written. A file that lacks a score never replaces an earlier one."""
    written = Written()
    for output in outputs:
        path, is_feedback = output.path, output.student is not None
        own = results if output.student is None else [results[output.student]]
        if writing.has_content(path) and any(each.score is None for each in own):
            kept = "Left as an earlier run wrote them, since this one lacks scores"
            written.notices.setdefault(kept, []).append(str(path))
            if is_feedback:
                continue
            path = path.with_suffix(f".partial{path.suffix}")
        try:
            writing.write_whole(path, output.render(own))
        except OSError as error:
            written.failures.append(writing.cannot_write(path, error))
            continue
        written.files[path.parent if is_feedback else path] = output.purpose
        for heading, lines in output.notices.items():
            written.notices[f"{heading} {path}"] = list(lines(results))
    return written


def _requested(request: Request, problem_set: ProblemSet, roster: Roster) -> Iterator[Output]:
    points = request.points or problem_set.assignment.max_points
    if request.csv:
        problems = [problem.name for problem in problem_set.problems]
        table = partial(assignment_csv, problems=problems) if problem_set.file else problem_csv
        yield Output(request.csv, table, "a row for each student")
    if request.html:
        page = partial(class_page, problem_set, unplaced=roster.unplaced)
        yield Output(request.html, page, "the class report")
    if request.canvas:
        _require_ids(roster.students, IdType.CANVAS)
        title = request.assignment or problem_set.assignment.title
        yield Output(
            request.canvas,
            _of_grades(partial(gradebooks.canvas_csv, assignment=title, points=points)),
            f"grades for Canvas, out of {points:g}",
            notices={
                "Missing from": _of_grades(partial(gradebooks.left_out, id_type=IdType.CANVAS))
            },
        )
    if request.moodle:
        _require_ids(roster.students, IdType.MOODLE)
        if not (request.worksheet or request.no_groups):
            raise JudgeError(_MAY_BE_GROUPS)
        yield _moodle(request.moodle, request.worksheet, points)
    if request.feedback:
        name = problem_set.name
        for position, path in enumerate(feedback_paths(request.feedback, roster.students, name)):
            yield Output(path, partial(_feedback, name), "feedback for each student", position)


def _of_grades(make: Callable[[Iterable[Grade]], _Made]) -> Callable[[list[StudentResult]], _Made]:
    return lambda results: make(result.grade for result in results)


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
    missing = _of_grades(partial(gradebooks.left_out, id_type=IdType.MOODLE))
    if not worksheet:
        return Output(
            path,
            _of_grades(partial(gradebooks.moodle_csv, points=points)),
            f"grades for Moodle, out of {points:g}",
            notices={"Missing from": missing},
        )
    conflicts = _of_grades(partial(gradebooks.conflicts, worksheet))
    return Output(
        path,
        _of_grades(partial(gradebooks.filled_worksheet, worksheet)),
        f"grades for Moodle, out of {worksheet.points:g}",
        notices={
            "Missing from": missing,
            "Grades that conflict with the judge's, kept as typed in": conflicts,
            "No submission, so unchanged in": _of_grades(partial(gradebooks.absent, worksheet)),
        },
    )


def _feedback(subject: str, results: list[StudentResult]) -> bytes:
    [result] = results
    return feedback_bytes(subject, result.feedback)

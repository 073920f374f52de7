"""The files that grading writes. All are checked before it starts, and none replaces an input."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from judge.classroom.intake.roster import Student
from judge.classroom.output import gradebooks
from judge.classroom.output.page import class_page
from judge.classroom.results import Row
from judge.errors import JudgeError
from judge.feedback.plain_text import report_text
from judge.problem.folder import Problem

Render = Callable[[list[Row]], bytes]
Outputs = list[tuple[Path, Render]]

_OUTPUT_SUFFIXES = (".csv", ".html", ".htm", ".txt")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    """What the instructor asked for."""

    csv: Path | None = None
    html: Path | None = None
    feedback: Path | None = None
    canvas: Path | None = None
    moodle: Path | None = None
    worksheet: Path | None = None
    assignment: str | None = None
    points: float = 100


def plan_outputs(
    request: Request, problem: Problem, download: Path, students: list[Student]
) -> Outputs:
    """Each file, and how to make it from rows in the order of `students`."""
    outputs = list(_requested(request, problem, students))
    inputs = [path.resolve() for path in (download, problem.folder, request.worksheet) if path]
    taken = set()
    for path, _ in outputs:
        places = {path.resolve(), path.parent.resolve() / path.name}  # it may be a link
        if os.path.lexists(path) and any(map(partial(_is_among, inputs), places)):
            raise JudgeError(f"{path} is among the inputs and was left as it is. Write elsewhere.")
        if path.is_file() and path.stat().st_size and path.suffix.lower() not in _OUTPUT_SUFFIXES:
            raise JudgeError(f"{path} is no earlier output and was left as it is. Write elsewhere.")
        if path.resolve() in taken:
            raise JudgeError(f"Two outputs would be written to {path}. Give each its own name.")
        taken.add(path.resolve())
    for path, _ in outputs:
        _try_writing(path)
    return outputs


def write_outputs(outputs: Outputs, rows: list[Row]) -> list[str]:
    """Writes all that can be written, and says what could not."""
    failures = []
    for path, render in outputs:
        try:
            path.write_bytes(render(rows))
        except OSError as error:
            failures.append(_cannot_write(path, error))
    return failures


def _requested(
    request: Request, problem: Problem, students: list[Student]
) -> Iterator[tuple[Path, Render]]:
    if request.csv:
        yield request.csv, gradebooks.results_csv
    if request.html:
        yield request.html, partial(class_page, problem)
    if request.canvas:
        _require_numbers(students, "canvas")
        title = request.assignment or problem.spec.title
        yield request.canvas, lambda rows: gradebooks.canvas_csv(rows, title, request.points)
    if request.moodle:
        yield request.moodle, _moodle(request, _require_numbers(students, "moodle"))
    if request.feedback:
        for position, name in enumerate(_file_names(students)):
            yield request.feedback / name, partial(_feedback, position)


def _require_numbers(students: list[Student], platform: str) -> list[Student]:
    if numbered := [student for student in students if student.platform == platform]:
        return numbered
    raise JudgeError(
        f"--{platform} needs {platform.title()}'s numbers for the students, and no file name "
        f"holds one. Grade the download as it came from {platform.title()}."
    )


def _moodle(request: Request, students: list[Student]) -> Render:
    if not request.worksheet:
        return lambda rows: gradebooks.moodle_csv(rows, request.points)
    worksheet = gradebooks.Worksheet.read(request.worksheet)
    if missing := next((each for each in students if each.id not in worksheet.lines), None):
        raise JudgeError(
            f"{request.worksheet} has no line for {missing.name}, participant {missing.id}. "
            "Download the worksheet of the same assignment, for all participants."
        )
    return worksheet.filled


def _feedback(position: int, rows: list[Row]) -> bytes:
    return (report_text(rows[position].report) + "\n").encode()


def _file_names(students: Iterable[Student]) -> Iterator[str]:
    """Safe on any system, and distinct even where case is ignored."""
    used = set()
    for student in students:
        label = student.name if student.id in student.name else f"{student.name} {student.id}"
        stem = re.sub(r"\W+", "_", label).strip("_")[:60] or "student"
        stem += "_" if _WINDOWS_DEVICE.fullmatch(stem) else ""
        name, number = stem, 1
        while name.casefold() in used:
            number += 1
            name = f"{stem}-{number}"
        used.add(name.casefold())
        yield name + ".txt"


def _is_among(inputs: list[Path], path: Path) -> bool:
    """By identity and not by spelling, which a file system may ignore the case of."""
    above = [place for place in (path, *path.parents) if place.exists()]
    return any(place.samefile(source) for place in above for source in inputs)


def _try_writing(path: Path) -> None:
    existed = os.path.lexists(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise JudgeError(_cannot_write(path, error)) from error


def _cannot_write(path: Path, error: OSError) -> str:
    return f"Cannot write {path}: {error.strerror}. Close it if it is open, or name another place."

"""The `grade` command."""

import contextlib
import math
import signal
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from judge.cli import terminal
from judge.cli.options import ProblemArgument, SandboxName, SandboxOption
from judge.errors import JudgeError

if TYPE_CHECKING:
    from judge.classroom.outputs import Request

DEFAULT_POINTS = 100.0
_INTERRUPTED = 130


def _positive(points: float | None) -> float | None:
    if points is not None and not 0 < points < math.inf:
        raise typer.BadParameter("It must be a number above 0.")
    return points


def _path(purpose: str, metavar: str = "FILE") -> Any:
    return typer.Option(metavar=metavar, help=purpose)


PointsOption = Annotated[
    float | None,
    typer.Option(metavar="N", callback=_positive, help="What a full score is worth. Default: 100."),
]
_PATH_HELP = (
    "A zip or folder from Canvas, Moodle or Gradescope, or with a file or folder a student."
)
_ASSIGNMENT_HELP = "The assignment's title in Canvas. Default: the problem's."
_JOBS_HELP = "Submissions to judge at once. Default: one a core."


def grade(
    name: ProblemArgument,
    download: Annotated[Path, typer.Argument(metavar="PATH", help=_PATH_HELP)],
    csv: Annotated[Path | None, _path("Write a row for each student.")] = None,
    html: Annotated[Path | None, _path("Write the class report.")] = None,
    feedback: Annotated[Path | None, _path("Write a text file for each student.", "DIR")] = None,
    canvas: Annotated[Path | None, _path("Write grades for Canvas to import.")] = None,
    assignment: Annotated[str | None, typer.Option(metavar="TITLE", help=_ASSIGNMENT_HELP)] = None,
    moodle: Annotated[Path | None, _path("Write grades for Moodle to import.")] = None,
    worksheet: Annotated[Path | None, _path("Moodle's worksheet, for --moodle to fill in.")] = None,
    points: PointsOption = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, max=256, help=_JOBS_HELP)] = None,
    sandbox_name: SandboxOption = SandboxName.AUTO,
) -> None:
    """Grade a whole class."""
    from judge.classroom import summary
    from judge.classroom.entries import open_download
    from judge.classroom.marking import Marking, require_gradable
    from judge.classroom.outputs import Request, plan_outputs, write_outputs
    from judge.classroom.roster import find_handins
    from judge.problem.folder import load_problem
    from judge.sandbox.choose import open_sandbox

    if assignment and not canvas:
        raise JudgeError("--assignment is for Canvas's grades. Add --canvas FILE.")
    if worksheet and not moodle:
        raise JudgeError("--worksheet is only read. Add --moodle FILE for the filled-in copy.")
    if points and not (canvas or (moodle and not worksheet)):
        raise JudgeError(
            "--points is for --canvas, or --moodle without a --worksheet. Leave it out."
        )
    request = Request(
        csv, html, feedback, canvas, moodle, worksheet, assignment, points or DEFAULT_POINTS
    )
    started = time.monotonic()
    problem = load_problem(name)
    require_gradable(problem)
    with open_download(download) as entries:
        if not (handins := find_handins(entries)):
            raise JudgeError(f"{download} holds no submissions.")
        students = [student for handin in handins for student in handin.students]
        outputs = plan_outputs(request, problem, download, students)
        with open_sandbox(sandbox_name) as sandbox:
            sandbox.wait_until_ready()
            marking = Marking(problem, handins, sandbox)
            with _progress(len(handins)) as advance, _until_interrupted():
                marking.run(jobs, advance)
    rows = marking.rows()
    failures = write_outputs(outputs, rows)
    typer.echo(summary.class_text(rows, time.monotonic() - started, terminal.paint) + "\n")
    if failures:
        raise JudgeError("\n".join(failures[:10]))
    terminal.say(_written(request))
    verdicts = {row.report.verdict.value for row in rows}
    raise typer.Exit(_INTERRUPTED if "not_judged" in verdicts else 2 * ("judge_error" in verdicts))


@contextlib.contextmanager
def _until_interrupted() -> Iterator[None]:
    """The first Ctrl-C stops the block. No later one cuts short the clean-up or the writing."""

    def handle_with(handler: Any) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, handler)

    def interrupt(*_: object) -> None:
        handle_with(signal.SIG_IGN)
        raise KeyboardInterrupt

    with contextlib.suppress(KeyboardInterrupt):
        handle_with(interrupt)
        yield
        handle_with(signal.SIG_IGN)


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with progress.Progress(
        "Grading",
        *columns,
        console=console,
        transient=True,
        refresh_per_second=4,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)


def _written(request: "Request") -> str:
    scale = f", out of {request.points:g}"
    outputs = (
        (request.csv, "a row for each student"),
        (request.html, "the class report"),
        (request.feedback, "feedback for each student"),
        (request.canvas, "grades for Canvas" + scale),
        (request.moodle, "grades for Moodle" + ("" if request.worksheet else scale)),
    )
    lines = [f"Wrote {path}: {what}." for path, what in outputs if path]
    return (
        "\n".join(lines) or "No file was written. For each student's result, add --csv or --html."
    )

"""The `grade` command."""

import contextlib
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options, terminal
from judge.errors import JudgeError

if TYPE_CHECKING:
    from judge.classroom.output.files import Request


def _path(option: str, purpose: str, metavar: str = "FILE") -> Callable[[Any], Any]:
    return click.option(option, type=options.PATH, metavar=metavar, help=purpose)


@click.command()
@options.problem
@click.argument("download", metavar="PATH", type=options.PATH)
@_path("--csv", "Write a row for each student.")
@_path("--html", "Write the class report.")
@_path("--feedback", "Write a text file for each student.", "DIR")
@_path("--canvas", "Write grades for Canvas to import.")
@click.option("--assignment", metavar="TITLE", help="Its title in Canvas. Default: the problem's.")
@_path("--moodle", "Write grades for Moodle to import.")
@_path("--worksheet", "Moodle's worksheet, for --moodle to fill in.")
@options.points
@click.option("--jobs", type=click.IntRange(1, 256), metavar="N", help="Default: one a core.")
@options.sandbox
def grade(
    name: str,
    download: Path,
    points: float | None,
    jobs: int | None,
    sandbox_name: str,
    **wanted: Any,
) -> None:
    """Grade a whole class.

    PATH is a zip or folder from Canvas, Moodle or Gradescope, or has a file or folder a student.
    """
    from judge.classroom.intake.download import open_download
    from judge.classroom.intake.roster import find_handins
    from judge.classroom.marking import Marking, require_gradable
    from judge.classroom.output import summary
    from judge.classroom.output.files import Request, plan_outputs, write_outputs
    from judge.problem.folder import load_problem
    from judge.sandbox.choose import open_sandbox

    request = Request(points=points or options.DEFAULT_POINTS, **wanted)
    if request.assignment and not request.canvas:
        raise JudgeError("--assignment is for Canvas's grades. Add --canvas FILE.")
    if request.worksheet and not request.moodle:
        raise JudgeError("--worksheet is only read. Add --moodle FILE for the filled-in copy.")
    if points and not (request.canvas or (request.moodle and not request.worksheet)):
        raise JudgeError(
            "--points is for --canvas, or --moodle without a --worksheet. Leave it out."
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
    click.echo(summary.class_text(rows, time.monotonic() - started, terminal.paint) + "\n")
    if failures:
        raise JudgeError("\n".join(failures[:10]))
    terminal.say(_written(request))
    verdicts = {row.report.verdict.value for row in rows}
    sys.exit(terminal.INTERRUPTED if "not_judged" in verdicts else 2 * ("judge_error" in verdicts))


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

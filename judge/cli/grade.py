"""The `grade` command."""

import contextlib
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from judge.cli import options, progress, status, terminal
from judge.errors import JudgeError

_MAX_FAILURES_SHOWN = 10


def _path(option: str, purpose: str, metavar: str = "FILE") -> Callable[[Any], Any]:
    return click.option(option, type=options.PATH, metavar=metavar, help=purpose)


@click.command()
@options.problem
@click.argument("download", metavar="PATH", type=options.PATH)
@_path("--csv", "Write a row for each student.")
@_path("--html", "Write the class report.")
@_path("--feedback", "Write a text file for each student.", "DIR")
@_path("--canvas", "Write grades for Canvas to import.")
@click.option("--assignment", metavar="TITLE", help="Its title in Canvas. Default: its own.")
@_path("--moodle", "Write grades for Moodle to import.")
@_path("--worksheet", "Moodle's worksheet, for --moodle to fill in.")
@click.option("--no-groups", is_flag=True, help="Lets --moodle do without a worksheet.")
@options.points
@click.option("--jobs", type=options.JOBS, metavar="N", help="Default: one a core.")
@options.sandbox
def grade(
    name: str,
    download: Path,
    worksheet: Path | None,
    jobs: int | None,
    sandbox_name: str,
    **wanted: Any,
) -> None:
    """Grade a whole class.

    PATH is a zip or folder from Canvas, Moodle or Gradescope, or has a file or folder a student.
    """
    from judge.classroom.intake.download import open_download
    from judge.classroom.intake.roster import find_roster
    from judge.classroom.intake.worksheet import Worksheet
    from judge.classroom.marking import Marking, require_gradable
    from judge.classroom.output import summary
    from judge.classroom.output.files import Request, plan_outputs, write_outputs
    from judge.problem.problem_set import load_problem_set
    from judge.sandbox.choose import open_sandbox

    if wanted["assignment"] and not wanted["canvas"]:
        raise JudgeError("--assignment is for Canvas's grades. Add --canvas FILE.")
    if worksheet and not wanted["moodle"]:
        raise JudgeError("--worksheet is only read. Add --moodle FILE for the filled-in copy.")
    if wanted["points"] and not (wanted["canvas"] or (wanted["moodle"] and not worksheet)):
        raise JudgeError(
            "--points is for --canvas, or --moodle without a --worksheet. Leave it out."
        )
    started = time.monotonic()
    problem_set = load_problem_set(name)
    for problem in problem_set.problems:
        require_gradable(problem)
    request = Request(worksheet=Worksheet.read(worksheet) if worksheet else None, **wanted)
    with open_download(download, [problem.folder for problem in problem_set.problems]) as entries:
        roster = find_roster(entries, problem_set.names, request.worksheet)
        if not (handins := roster.handins):
            others = f", only files such as {roster.unplaced[0]}" if roster.unplaced else ""
            raise JudgeError(f"{download} holds no submissions{others}.")
        outputs = plan_outputs(request, problem_set, download, roster)
        with open_sandbox(sandbox_name) as sandbox:
            if sandbox_name == "auto" and sandbox.name != "docker":
                terminal.complain(
                    f"Docker is not available, so grading uses this machine's Python "
                    f"{sandbox.python} and NumPy {sandbox.numpy}. Code that passed in Docker can "
                    "fail under other versions. `judge doctor` says what Docker lacks."
                )
            for problem in problem_set.problems:
                sandbox.prepare(problem.spec.allowed_imports)
            marking = Marking(problem_set, handins, sandbox)
            with progress.counting("Grading", marking.size) as advance, _until_interrupted():
                marking.run(jobs, advance)
    results = marking.results()
    written = write_outputs(outputs, results)
    click.echo(summary.class_text(results, time.monotonic() - started, terminal.paint) + "\n")
    notices = summary.late_notices(results, problem_set.assignment)
    notices |= summary.roster_notices(roster) | written.notices
    click.echo(summary.notices_text(notices, terminal.paint), nl=False)
    if written.failures:
        raise JudgeError("\n".join(written.failures[:_MAX_FAILURES_SHOWN]))
    wrote = "\n".join(f"Wrote {path}: {purpose}." for path, purpose in written.files.items())
    terminal.say(wrote or "No file was written. For each student's result, add --csv or --html.")
    verdicts = {row.report.verdict for result in results for row in result.rows}
    sys.exit(status.of_grading(verdicts))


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

"""The `run` command."""

import functools
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from judge.cli import options, status, terminal
from judge.errors import JudgeError

if TYPE_CHECKING:
    from judge.grading.assignment_report import AssignmentReport
    from judge.grading.report import Report
    from judge.grading.submission import Submission
    from judge.problem.cases import Case
    from judge.problem.folder import Problem

# The thread that starts the sandbox waits this long for its turn after each call to the engine.
_SWITCH_SECONDS = 0.0002
_INPUT_HELP = "Call the function on these arguments: a JSON object, @FILE, or - for standard input."


@click.command()
@options.problem
@options.answer_file
@options.as_json
@options.sandbox_or_none
@click.option("--watch", is_flag=True, help="Judge again at every save.")
@click.option("--samples", is_flag=True, help="Run the samples only.")
@click.option("--input", "own_input", metavar="JSON", help=_INPUT_HELP)
def run(
    name: str,
    file: Path | None,
    as_json: bool,
    sandbox_name: str,
    watch: bool,
    samples: bool,
    own_input: str | None,
) -> None:
    """Judge FILE, a Python file or a notebook. For an assignment, it may be a folder or a zip."""
    from judge.grading.submission import Submission
    from judge.problem.catalogue import find_problem, is_assignment_file
    from judge.sandbox.choose import open_sandbox

    sys.setswitchinterval(_SWITCH_SECONDS)
    if samples and own_input is not None:
        raise JudgeError("Use either --samples or --input, not both.")
    file = file or options.default_answer_file(name)
    if is_assignment_file(name):
        if own_input is not None:
            raise JudgeError("--input is for one problem. Name it in place of the assignment.")
        _run_assignment(name, file, sandbox_name, as_json, watch, samples)
    folder, submission = find_problem(name), Submission.read(file, with_modules=True)
    # The imports and the cases take as long as the sandbox does to start, so they overlap.
    load = functools.cache(lambda: _load(folder, samples, own_input))
    with open_sandbox(sandbox_name, meanwhile=load) as sandbox:
        from judge.judging import judge_one

        problem, case = load()
        sandbox.prepare(problem.spec.allowed_imports)
        for current in _saved_versions(file) if watch else [submission]:
            report = judge_one(problem, current, sandbox, samples_only=samples, own_input=case)
            _print(report, as_json, watch)
    _exit([report])


def _load(folder: Path, samples: bool, own_input: str | None) -> "tuple[Problem, Case | None]":
    from judge.grading.own_input import parse_input
    from judge.problem.folder import Problem

    _import_judging()
    problem = Problem(folder)
    case = None if own_input is None else parse_input(problem, _input_text(own_input))
    if not (samples or case):
        _ = problem.groups
    return problem, case


def _import_judging() -> None:
    importlib.import_module("judge.judging")


def _run_assignment(
    name: str, file: Path, sandbox_name: str, as_json: bool, watch: bool, samples: bool
) -> NoReturn:
    from judge.grading.submission import Submission
    from judge.sandbox.choose import open_sandbox

    is_many_files = file.is_dir() or file.suffix.lower() == ".zip"
    if is_many_files and watch:
        raise JudgeError("--watch follows one file and its modules. Name that file.")
    with open_sandbox(sandbox_name, meanwhile=_import_judging) as sandbox:
        from judge.judging import judge_assignment
        from judge.problem.problem_set import load_assignment

        problem_set = load_assignment(name)
        for problem in problem_set.problems:
            sandbox.prepare(problem.spec.allowed_imports)
        if is_many_files:
            from judge.classroom.one_student import judge_folder

            report = judge_folder(problem_set, file, sandbox, samples_only=samples)
            _print(report, as_json, watch)
            _exit(report.problems)
        versions = _saved_versions(file) if watch else [Submission.read(file, with_modules=True)]
        for current in versions:
            report = judge_assignment(problem_set, current, sandbox, samples_only=samples)
            _print(report, as_json, watch)
    _exit(report.problems)


def _exit(reports: "list[Report]") -> NoReturn:
    sys.exit(status.of_run([report.verdict for report in reports]))


def _input_text(option: str) -> str:
    """A file or a pipe, since no command line holds 100,000 labels."""
    from judge.grading.own_input import MAX_INPUT_BYTES

    if option != "-" and not option.startswith("@"):
        return option
    source = sys.stdin.fileno() if option == "-" else option[1:]
    try:
        with open(source, encoding="utf-8-sig") as stream:  # noqa: PTH123 (may be a descriptor)
            return stream.read(MAX_INPUT_BYTES + 1)
    except UnicodeDecodeError as error:
        raise JudgeError("The input is not UTF-8 text. Save it as UTF-8.") from error


def _print(report: "Report | AssignmentReport", as_json: bool, watch: bool) -> None:
    if as_json:
        import json

        # ASCII, so that no control character reaches a terminal and any encoding can carry it.
        click.echo(json.dumps(report.model_dump(mode="json")))
        return
    from judge.feedback.assignment_text import feedback_text

    click.echo(feedback_text(report, terminal.width(), terminal.paint))
    if watch:
        click.echo("Watching for the next save. Ctrl-C stops.\n")


def _saved_versions(file: Path) -> "Iterator[Submission]":
    from judge.cli.watching import saved_versions

    return saved_versions(file)

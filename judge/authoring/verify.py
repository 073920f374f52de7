"""Proving a problem sound."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.authoring.build import make_files, solution_files, stored_seed
from judge.authoring.finding import Finding, Verification
from judge.authoring.generator import Generator
from judge.authoring.mutants import mutants
from judge.authoring.mutation import check_mutants
from judge.errors import ProblemError, SandboxError
from judge.grading.report import Report, Verdict
from judge.grading.submission import Submission
from judge.judging import judge_one
from judge.problem.case_files import read_file
from judge.problem.catalogue import find_problem, problem_folders
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox
from judge.text import count
from judge.values.comparison import flat, is_rounded

_SHARE_OF_LIMIT = 0.25
_FILES = ("statement.md", "theory.md", "starter.py", "reference.py")


def folders_to_verify(paths: list[Path]) -> list[Path]:
    """Each path is a problem or a folder of them. `problems/*` names the lessons too."""
    wanted = [path for path in paths if not (path.name == "lessons" and path.is_dir())] or paths
    return [folder for path in wanted for folder in problem_folders(path) or [find_problem(path)]]


def verify_problem(folder: Path, sandbox: Sandbox) -> Verification:
    """Each stage runs only if the one before found nothing, since it would repeat the finding."""
    try:
        problem = Problem(folder)
        for file in _FILES:
            problem.text(file)
        generator = Generator(problem)
        findings = list(_check_freshness(problem, generator))
        findings = findings or [*_check_cases(problem), *_check_right_code(problem, sandbox)]
        if not any(each.kind == "stale_cases" or each.file == "reference.py" for each in findings):
            all_mutants = mutants(problem.text("reference.py"))
            findings += _check_wrong_code(problem, sandbox)
            findings += check_mutants(problem, all_mutants, generator, sandbox)
    except ProblemError as error:
        findings = [_broken(folder, error)]
    if findings:
        return Verification(
            problem=str(folder), summary=count(len(findings), "finding"), findings=findings
        )
    totals: dict[str, list[Any]] = {
        "case": problem.groups,
        "solution": _right_files(problem),
        "mistake": problem.mistakes,
        "mutant": all_mutants,
    }
    summary = ", ".join(count(len(items), noun) for noun, items in totals.items())
    return Verification(problem=str(folder), summary=summary, findings=[])


def _broken(folder: Path, error: ProblemError) -> Finding:
    """A `ProblemError` starts with the path of its file."""
    file, _, rest = str(error).removeprefix(str(folder / "_")[:-1]).partition(" ")
    return Finding(
        kind="broken", file=file.rstrip(":"), message=rest, cure="Fix that, and verify again."
    )


def _check_freshness(problem: Problem, generator: Generator) -> Iterator[Finding]:
    for file, content in make_files(problem, generator, stored_seed(problem)).items():
        path = problem.folder / file
        if not path.exists() or not _same(_stored(path), json.loads(json.dumps(content))):
            message = "this is not what generate.py and mistakes/ give now."
            cure = f"Run `judge build {problem.folder}`. Draw random numbers from `rng` only."
            yield Finding(kind="stale_cases", file=file, message=message, cure=cure)


def _stored(path: Path) -> Any:
    """Without mistakes' answers, which may vary by machine. Their hints are checked instead."""
    content = read_file(path)
    content.pop("version", None)
    for mistake in content.get("mistakes", ()):
        mistake.pop("answers", None)
    return content


def _same(stored: Any, fresh: Any) -> bool:
    """Equal within float noise, so that a library upgrade breaks nothing."""
    if stored == fresh:
        return True
    match stored, fresh:
        case float(), float():
            return math.isclose(stored, fresh, rel_tol=1e-9, abs_tol=1e-9)
        case list(), list():
            return len(stored) == len(fresh) and all(map(_same, stored, fresh))
        case dict(), dict():
            return stored.keys() == fresh.keys() and all(
                _same(stored[key], fresh[key]) for key in stored
            )
    return False


def _check_cases(problem: Problem) -> Iterator[Finding]:
    for name, size in problem.spec.sizes.items():
        largest = max(problem.bounds.measure(case.args).get(name, 0) for case in problem.hidden)
        if largest < size.max:
            message = f"{name} may be {size.max:,}, but the largest hidden case has {largest:,}."
            cure = "Add a case of that size, or lower the limit in problem.toml."
            yield Finding(kind="size_not_reached", file="generate.py", message=message, cure=cure)
    if (decimals := problem.spec.result.decimals) is not None:
        exact = flat([case.expected for case in (*problem.hidden, *problem.probes)])
        if all(is_rounded(value, decimals) for value in exact if isinstance(value, float)):
            message = f"no expected value has more than {decimals} decimals."
            cure = (
                "The oracle must not round: ties are judged from the exact value. "
                "If it does not, add cases whose results need rounding."
            )
            yield Finding(kind="rounded_oracle", file="generate.py", message=message, cure=cure)


def _right_files(problem: Problem) -> list[Path]:
    return [problem.folder / "reference.py", *solution_files(problem, "accepted")]


def _check_right_code(problem: Problem, sandbox: Sandbox) -> Iterator[Finding]:
    limits = problem.spec.limits
    for path in _right_files(problem):
        file, report = _judge_file(problem, path, sandbox)
        if report.verdict is not Verdict.ACCEPTED:
            cure = "Fix it or, if it is right, the oracle or the case."
            cure += (
                f" To see it fail:\n{report.counterexample.command}"
                if report.counterexample
                else ""
            )
            message = f"{report.verdict}. {report.message}"
            yield Finding(kind="solution_fails", file=file, message=message, cure=cure)
            continue
        seconds = [case.time_ms / 1000 for case in report.cases]
        share = max(max(seconds) / limits.cpu_seconds, sum(seconds) / limits.total_cpu_seconds)
        if share > _SHARE_OF_LIMIT:
            message = (
                f"it needs {share:.0%} of the time limit; "
                f"at most {_SHARE_OF_LIMIT:.0%} leaves room for slower machines."
            )
            cure = "Lower the largest size, or raise the time under [limits]."
            yield Finding(kind="solution_slow", file=file, message=message, cure=cure)


def _check_wrong_code(problem: Problem, sandbox: Sandbox) -> Iterator[Finding]:
    hints = {f"mistakes/{mistake.name}.py": mistake.hint for mistake in problem.mistakes}
    for path in (problem.folder / "starter.py", *solution_files(problem, "mistakes")):
        file, report = _judge_file(problem, path, sandbox)
        if report.verdict is Verdict.ACCEPTED:
            cure = "Add a hidden case that it fails. If it is right, it belongs in accepted/."
            yield Finding(
                kind="wrong_code_passes", file=file, message="it passes every case.", cure=cure
            )
        elif report.verdict.is_refusal:
            yield Finding(kind="broken", file=file, message=report.message, cure=report.hint or "")
        elif file in hints and report.hint != hints[file]:
            given = f"the hint for '{report.mistake}'" if report.mistake else "no hint of its own"
            cure = (
                "Run `judge build`. If that does not help, add three or more probes that it "
                "fails, and fails unlike the other mistakes."
            )
            yield Finding(kind="hint_missed", file=file, message=f"it gets {given}.", cure=cure)


def _judge_file(problem: Problem, path: Path, sandbox: Sandbox) -> tuple[str, Report]:
    report = judge_one(problem, Submission.read(path), sandbox)
    if report.verdict is Verdict.JUDGE_ERROR:
        raise SandboxError(report.message)
    return path.relative_to(problem.folder).as_posix(), report

"""Proving a problem sound."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from judge.authoring import case_checks, solutions
from judge.authoring.finding import Finding, Verification
from judge.authoring.generator import Generator
from judge.authoring.mutant_checks import MutantCheck
from judge.authoring.mutants import mutants
from judge.authoring.oracle import Oracle, file_at_fault
from judge.authoring.rules import check_rules
from judge.authoring.solutions import Solution
from judge.authoring.verify_assignment import verify_assignment
from judge.batch import available_cores
from judge.errors import JudgeError, ProblemError, SandboxError
from judge.grading.report import Report, Verdict
from judge.grading.submission import Submission
from judge.judging import judge_one
from judge.problem import layout
from judge.problem.catalogue import find_problem, is_assignment_file, problem_folders
from judge.problem.folder import Problem
from judge.sandbox.choose import open_sandbox
from judge.sandbox.sandbox import Sandbox
from judge.text import count

_SHARE_OF_LIMIT = 0.25
_MAX_JOBS = 61  # the most that a process pool takes on Windows


def folders_to_verify(paths: list[Path]) -> list[Path]:
    """Each path is a problem, a folder of them or an assignment. `problems/*` has lessons too."""
    wanted = [path for path in paths if not (path.name == "lessons" and path.is_dir())] or paths
    return [
        folder
        for path in wanted
        for folder in problem_folders(path)
        or [path if is_assignment_file(path) else find_problem(path)]
    ]


def verify_many(folders: list[Path], sandbox_name: str) -> Iterator[Verification]:
    """In order. Oracles are Python that runs outside the sandbox, so each core gets a process."""
    if (jobs := min(len(folders), available_cores(), _MAX_JOBS)) == 1:
        yield from map(partial(_verify_alone, sandbox_name), folders)
        return
    with open_sandbox(sandbox_name) as sandbox:
        sandbox_name = sandbox.name  # and its image is built once
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(partial(_verify_alone, sandbox_name), folders)
    finally:
        pool.shutdown(cancel_futures=True)


def _verify_alone(sandbox_name: str, folder: Path) -> Verification:
    try:
        with open_sandbox(sandbox_name) as sandbox:
            verify = verify_assignment if is_assignment_file(folder) else verify_problem
            return verify(folder, sandbox)
    except JudgeError as error:
        raise JudgeError(str(error)) from error  # a plain one can cross between processes


def verify_problem(folder: Path, sandbox: Sandbox) -> Verification:
    try:
        findings, summary = _verify(Problem(folder), sandbox)
    except ProblemError as error:
        findings = [Finding.of_broken(error, folder)]
    if findings:
        summary = count(len(findings), "finding")
    return Verification(problem=str(folder), summary=summary, findings=findings)


def _verify(problem: Problem, sandbox: Sandbox) -> tuple[list[Finding], str]:
    """Each stage runs only if the one before found nothing, since it would repeat the finding."""
    _ = problem.images, problem.starter  # reading them raises what is wrong
    generator = Generator(problem)
    oracle = Oracle(problem, generator, sandbox)
    if findings := list(case_checks.stale_files(problem, generator, oracle)):
        return findings, ""
    check_rules(problem, [case.expected for case in (*problem.samples, *problem.hidden)])
    right = [solutions.reference(problem), *solutions.accepted(problem)]
    if findings := list(_check_right_code(problem, right[0], sandbox)):
        return findings, ""
    findings += case_checks.weak_cases(problem, oracle.reference)
    for solution in right[1:]:
        findings += _check_right_code(problem, solution, sandbox)
    for solution in (
        Solution(layout.STARTER, problem.starter.encode()),
        *solutions.mistakes(problem),
    ):
        findings += _check_wrong_code(problem, solution, sandbox)
    # Slips show on extreme inputs only, which version 1 leaves to its author.
    changed = mutants(problem.text(layout.REFERENCE))
    changed = [each for each in changed if problem.spec.draws_inputs or not each.is_slip]
    check = MutantCheck(problem, generator, oracle, sandbox)
    findings += check.findings(changed)
    totals = {"case": len(problem.groups), "solution": len(right), "mistake": len(problem.mistakes)}
    counts = ", ".join(count(number, noun) for noun, number in totals.items())
    alike = f" ({len(check.survivors)} that no input tells apart)" if check.survivors else ""
    return findings, f"{counts}, {count(len(changed), 'mutant')}{alike}"


def _check_right_code(problem: Problem, solution: Solution, sandbox: Sandbox) -> Iterator[Finding]:
    # A checker that fails on a right answer raises here, where judging would only give no score.
    results = solution.runner(problem, sandbox).run(problem.groups)
    if failed := next(
        (each.decisive for each in results if each.decisive.verdict.is_failure), None
    ):
        report = _judged(problem, solution, sandbox)
        cure = "Fix it or, if it is right, the oracle or the case, and run `judge build`."
        if report.counterexample:
            cure += f" To see it fail:\n{report.counterexample.command}"
        message = f"{report.verdict}. {report.message}"
        file = file_at_fault(failed) if solution.file == layout.REFERENCE else solution.file
        yield Finding(kind="solution_fails", file=file, message=message, cure=cure)
        return
    limits = problem.spec.limits
    slowest = max(each.cpu_seconds / len(each.calls) for each in results)
    total = sum(each.cpu_seconds for each in results)
    share = max(slowest / limits.cpu_seconds, total / limits.total_cpu_seconds)
    if share > _SHARE_OF_LIMIT:
        message = (
            f"it needs {share:.0%} of the time limit; "
            f"at most {_SHARE_OF_LIMIT:.0%} leaves room for slower machines."
        )
        cure = "Lower the largest size, or raise the time under [limits]."
        yield Finding(kind="solution_slow", file=solution.file, message=message, cure=cure)


def _check_wrong_code(problem: Problem, solution: Solution, sandbox: Sandbox) -> Iterator[Finding]:
    file, report = solution.file, _judged(problem, solution, sandbox)
    if report.verdict is Verdict.ACCEPTED:
        cure = "Add a hidden case that it fails. If it is right, it belongs in accepted/."
        message = "it passes every case."
        yield Finding(kind="wrong_code_passes", file=file, message=message, cure=cure)
    elif report.verdict.is_refusal:
        yield Finding(kind="broken", file=file, message=report.message, cure=report.hint or "")
    elif solution.hint and report.mistake != solution.name:
        given = f"the hint for '{report.mistake}'" if report.mistake else "no hint of its own"
        cure = (
            "Run `judge build`. If that does not help, add three or more probes that it "
            "fails, and fails unlike the other mistakes."
        )
        yield Finding(kind="hint_missed", file=file, message=f"it gets {given}.", cure=cure)


def _judged(problem: Problem, solution: Solution, sandbox: Sandbox) -> Report:
    submission = Submission(solution.source, str(problem.folder / solution.file))
    report = judge_one(problem, submission, sandbox)
    if report.verdict is Verdict.JUDGE_ERROR:
        solution.runner(problem, sandbox).run(problem.groups)  # raises the cause, as it was
        raise SandboxError(report.message)
    return report

"""Writing a problem's `cases/` from its generator and its mistakes."""

import ast
from pathlib import Path
from typing import Any

from judge.authoring.generator import Generator
from judge.authoring.rules import check_rules
from judge.errors import ProblemError
from judge.feedback.explain import PROBE_BUDGET
from judge.feedback.known_mistakes import answer_of
from judge.grading.runner import CaseRunner
from judge.grading.submission import InvalidSubmission, Submission
from judge.problem import layout
from judge.problem.case_files import read_file, write_files
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox

Files = dict[str, dict[str, Any]]


def own_problem(folder: Path) -> Problem:
    """Unlike other commands, building must never fall back on a bundled problem of that name."""
    if not (folder / layout.SPEC).is_file():
        raise ProblemError(
            f"{folder} has no {layout.SPEC}. `judge new DIR` starts a problem, and "
            "`judge new DIR --from PROBLEM` copies a bundled one."
        )
    return Problem(folder)


def build_problem(problem: Problem, sandbox: Sandbox, seed: int | None = None) -> Problem:
    """Nothing is written unless everything could be made."""
    files = make_files(problem, Generator(problem), stored_seed(problem) if seed is None else seed)
    probes = [
        problem.case(record["args"], record["expected"]) for record in files[layout.PROBES]["cases"]
    ]
    for mistake in files[layout.PROBES]["mistakes"]:
        mistake["answers"] = _answers(problem, mistake["name"], probes, sandbox)
    for name, content in files.items():
        write_files({problem.folder / name: content})
    return Problem(problem.folder)


def stored_seed(problem: Problem) -> int:
    """Rebuilding must not swap an instructor's private cases for the public ones."""
    path = problem.folder / layout.HIDDEN
    try:
        return int(read_file(path)["seed"]) if path.exists() else 0
    except (ProblemError, LookupError, TypeError, ValueError) as error:
        raise ProblemError(
            f"{path} is damaged. Build with --seed; the public seed is 0."
        ) from error


def make_files(problem: Problem, generator: Generator, seed: int) -> Files:
    """All but the mistakes' answers, which need a sandbox and may vary by machine."""
    samples, hidden, probes = generator.samples(), generator.hidden(seed), generator.probes()
    check_rules(problem, [record["expected"] for record in samples + hidden])
    mistakes = [
        {"name": path.stem, "hint": _hint(problem, path)}
        for path in solution_files(problem, "mistakes")
    ]
    return {
        layout.SAMPLES: {"cases": samples},
        layout.HIDDEN: {"seed": seed, "cases": hidden},
        layout.PROBES: {"cases": probes, "mistakes": mistakes},
    }


def solution_files(problem: Problem, subfolder: str) -> list[Path]:
    return sorted((problem.folder / subfolder).glob("[!.]*.py"))


def _answers(
    problem: Problem, mistake: str, probes: list[Case], sandbox: Sandbox
) -> list[dict[str, Any]]:
    path = problem.folder / "mistakes" / f"{mistake}.py"
    try:
        runner = CaseRunner(problem, Submission.read(path).units(), sandbox)
    except InvalidSubmission as error:
        raise ProblemError(f"{path}: {error} {error.hint}") from error
    budget = PROBE_BUDGET._replace(total_cpu=30, total_wall=60)
    return list(map(answer_of, runner.run_together(probes, budget)))


def _hint(problem: Problem, path: Path) -> str:
    try:
        docstring = ast.get_docstring(ast.parse(problem.text(f"mistakes/{path.name}")))
    except SyntaxError as error:
        raise ProblemError(f"{path}: line {error.lineno}: {error.msg}.") from error
    if not docstring:
        raise ProblemError(f"{path}: start it with a docstring, the hint for students who err so.")
    return " ".join(docstring.split())

"""Writing a problem's `cases/`: those that the author wrote, and those drawn from the bounds."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from judge.authoring import solutions
from judge.authoring.fairness import is_too_large_for_decimals, nudged
from judge.authoring.generator import Generator
from judge.authoring.oracle import Oracle, patient
from judge.authoring.pools import Pools, input_key
from judge.authoring.rules import check_rules
from judge.authoring.seed import keep_seed, stored_seed
from judge.authoring.selection import Cases, Progress, Selection
from judge.errors import ProblemError
from judge.feedback.diagnosis import PROBE_BUDGET
from judge.feedback.known_mistakes import answer_of
from judge.feedback.matching import is_same_answer
from judge.problem import layout
from judge.problem.case_files import write_files
from judge.problem.cases import Case, grouped
from judge.problem.folder import Problem, Record
from judge.sandbox.sandbox import Sandbox
from judge.values.comparison import flat


class Built(NamedTuple):
    problem: Problem
    seed: int
    dropped: Counter[str]  # drawn inputs, by the reason


def own_problem(folder: Path) -> Problem:
    """Unlike other commands, building must never fall back on a bundled problem of that name."""
    if not (folder / layout.SPEC).is_file():
        raise ProblemError(
            f"{folder} has no {layout.SPEC}. `judge new DIR` starts a problem, and "
            "`judge new DIR --from PROBLEM` copies a bundled one."
        )
    return Problem(folder)


def build_problem(
    problem: Problem,
    sandbox: Sandbox,
    seed: int | None = None,
    progress: Progress = lambda *_: None,
) -> Built:
    """Nothing is written unless everything could be made."""
    seed = stored_seed(problem) if seed is None else seed
    progress("Running generate.py", 0, 1)
    generator = Generator(problem)
    oracle = Oracle(problem, generator, sandbox)
    cases = written_cases(problem, generator, oracle, seed)
    solutions.mistakes(problem)  # a fault in them should not wait for the drawing
    dropped: Counter[str] = Counter()
    if problem.spec.draws_inputs:
        progress("Drawing inputs", 0, 1)
        selection = Selection(problem, cases, oracle, sandbox, progress)
        selection.choose_from(Pools(problem, generator, seed))
        dropped = selection.fairness.dropped
    for kind in ("samples", "hidden", "probes"):
        if not getattr(cases, kind):
            cure = f"define {kind}(), and have it yield a case."
            if problem.spec.draws_inputs:
                cure = f"too few drawn inputs keep the constraints. Define repair(), or {cure}"
            raise ProblemError(cure, generator.path)
    check_rules(problem, [case.expected for case in cases.samples + cases.hidden])
    progress("Recording the mistakes", 0, 1)
    files = _files(problem, cases, seed, sandbox)
    write_files({problem.folder / name: content for name, content in files.items()})
    keep_seed(problem, seed)
    return Built(Problem(problem.folder), seed, dropped)


def written_cases(problem: Problem, generator: Generator, oracle: Oracle, seed: int) -> Cases:
    cases = Cases(generator.samples(), generator.probes(), generator.hidden(seed))
    every = [*cases.samples, *cases.probes, *cases.hidden]
    oracle.answer(every)
    for case in every if problem.spec.result.decimals is not None else ():
        if is_too_large_for_decimals(case.expected):
            raise ProblemError(
                f"the case '{case.name}' has a result beyond a million, where fixed decimals are "
                "float noise. Declare a tolerance in place of decimals.",
                generator.path,
            )
    return cases


def bounds_digest(problem: Problem) -> str:
    """Of all that decides which inputs are drawn."""
    drawn_from = {"sizes", "arguments", "constraints", "result"}
    prose: Any = {
        "arguments": {"__all__": {"description"}},
        "constraints": {"__all__": {"text"}},
        "result": {"description"},
    }
    text = problem.spec.model_dump_json(include=drawn_from, exclude=prose, exclude_defaults=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def in_size_order(problem: Problem, cases: Iterable[Case]) -> list[Case]:
    """By their number of values, and then by how long they are to write."""

    def size(case: Case) -> tuple[int, int]:
        args = case.args
        return len(flat(args)), len(repr(problem.stored(args)))

    return sorted(cases, key=size)


def _files(problem: Problem, cases: Cases, seed: int, sandbox: Sandbox) -> dict[str, Record]:
    def records(chosen: list[Case]) -> list[Record]:
        return [problem.record(case) for case in chosen]

    distinct = {input_key(problem, case.args): case for case in cases.probes}
    probes = in_size_order(problem, distinct.values())
    # A group takes its place by its largest case.
    groups = reversed(grouped(reversed(in_size_order(problem, cases.hidden))))
    hidden: Record = {
        "seed": seed,
        "cases": records([c for each in groups for c in each.cases[::-1]]),
    }
    files = {
        layout.SAMPLES: {"cases": records(cases.samples)},
        layout.HIDDEN: hidden,
        layout.PROBES: {"cases": records(probes), "mistakes": _mistakes(problem, probes, sandbox)},
    }
    if problem.spec.draws_inputs:
        files[layout.HIDDEN] |= {"bounds": bounds_digest(problem), "survivors": cases.survivors}
        files[layout.RECIPES] = {"cases": records(in_size_order(problem, cases.recipes))}
    return files


def _mistakes(problem: Problem, probes: list[Case], sandbox: Sandbox) -> list[dict[str, Any]]:
    budget = patient(problem)._replace(cpu=PROBE_BUDGET.cpu, wall=PROBE_BUDGET.wall)
    recorded = []
    for mistake in solutions.mistakes(problem):
        runner = mistake.runner(problem, sandbox)
        answers = list(map(answer_of, runner.run_together(probes, budget)))
        wrong = [at for at, answer in enumerate(answers) if "at" in answer]
        again = runner.run_together([nudged(problem, probes[at]) for at in wrong], budget)
        for at, call in zip(wrong, again, strict=False):
            if not is_same_answer(call, answers[at], problem.spec.result):
                answers[at]["varies"] = True
        recorded.append({"name": mistake.name, "hint": mistake.hint, "answers": answers})
    return recorded

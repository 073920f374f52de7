"""Checking that the cases kill every mutant of the reference."""

import json
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from judge.authoring.finding import Finding
from judge.authoring.generator import Generator
from judge.authoring.mutants import Mutant
from judge.grading.runner import CaseRunner
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.problem.tables import Table, read_table
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.units import Unit
from judge.text import shorten

EQUIVALENTS = "equivalent_mutants.toml"


class _Equivalents(Table):
    reasons: dict[str, Annotated[str, Field(min_length=10)]] = Field(default_factory=dict)


def check_mutants(
    problem: Problem, all_mutants: list[Mutant], generator: Generator, sandbox: Sandbox
) -> Iterator[Finding]:
    path = problem.folder / EQUIVALENTS
    marked = read_table(path, _Equivalents).reasons if path.exists() else {}
    cases = [*problem.samples, *problem.hidden]
    survivors = [each for each in all_mutants if not _killer(problem, each, cases, sandbox)]
    unseen = problem.probes
    if any(mutant.change not in marked for mutant in survivors):
        unseen = unseen + [
            problem.case(record["args"], record["expected"]) for record in generator.probes(seed=1)
        ]
    for mutant in survivors:
        killer = _killer(problem, mutant, unseen, sandbox)
        if killer:
            cure = f"Add a hidden case such as:\n{shorten(json.dumps(killer.args), 2000)}"
        elif mutant.change in marked:
            continue
        else:
            cure = (
                f"Add a hidden case that it fails. If none can exist, say why in {EQUIVALENTS}, "
                f'under [reasons]:\n{json.dumps(mutant.change, ensure_ascii=False)} = "..."'
            )
        message = f"line {mutant.line}: this mutant passes every case: {mutant.change}"
        yield Finding(kind="mutant_survives", file="reference.py", message=message, cure=cure)
    for change in sorted(marked.keys() - {mutant.change for mutant in survivors}):
        message = f"no surviving mutant is `{change}`."
        yield Finding(
            kind="stale_equivalent", file=EQUIVALENTS, message=message, cure="Remove that entry."
        )


def _killer(problem: Problem, mutant: Mutant, cases: list[Case], sandbox: Sandbox) -> Case | None:
    """Most mutants die at once, so cases are tried in growing batches."""
    runner = CaseRunner(problem, (Unit("mutant.py", mutant.source.encode()),), sandbox)
    budget = problem.spec.limits.budget._replace(timeouts=1)
    # The first cases are the tiny samples, where an endless loop need not be waited for in full.
    batches = [(cases[:1], budget._replace(cpu=min(budget.cpu, 0.3)))]
    batches += [(batch, budget) for batch in (cases[1:4], cases[4:24], cases[24:]) if batch]
    for batch, allowed in batches:
        for judged in runner.run_together(batch, allowed):
            if judged.verdict.is_failure:
                return judged.case
    return None

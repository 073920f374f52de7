"""What `verify` asks of the reference's mutants: that the cases catch all that can be caught."""

import json
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from judge.authoring.finding import Finding
from judge.authoring.generator import Generator, input_text
from judge.authoring.mutants import Mutant
from judge.authoring.mutation import Suspect, as_group, by_size, digest, in_stages
from judge.authoring.oracle import Oracle
from judge.problem import layout
from judge.problem.case_files import read_file
from judge.problem.folder import Problem
from judge.problem.tables import Table, read_table
from judge.sandbox.sandbox import Sandbox
from judge.shell import command_line

EQUIVALENTS = "equivalent_mutants.toml"


class _Equivalents(Table):
    reasons: dict[str, Annotated[str, Field(min_length=10)]] = Field(default_factory=dict)


class MutantCheck:
    """`judge build` has searched its drawn inputs, and listed the mutants that none told apart."""

    def __init__(
        self, problem: Problem, generator: Generator, oracle: Oracle, sandbox: Sandbox
    ) -> None:
        self._problem, self._generator, self._oracle = problem, generator, oracle
        self._sandbox = sandbox
        self.survivors: list[Mutant] = []

    def findings(self, mutants: list[Mutant]) -> Iterator[Finding]:
        problem = self._problem
        path = problem.folder / EQUIVALENTS
        marked = read_table(path, _Equivalents).reasons if path.exists() else {}
        searched = read_file(problem.folder / layout.HIDDEN).get("survivors", {})
        public, private = in_stages(problem.samples, problem.probes), by_size(problem.hidden)
        for mutant in mutants:
            suspect = Suspect.of(mutant, problem, self._sandbox)
            # A slip is not run again: one that loses digits may fail narrowly, and only on the
            # machine that built the cases.
            if digest(mutant) in searched or not (
                mutant.is_slip
                or suspect.failures(public, are_small=True)
                or suspect.failures(private)
            ):
                self.survivors.append(mutant)
        cures = self._drawn_cures(searched) if problem.spec.draws_inputs else self._probed_cures()
        told = set(marked) if problem.spec.draws_inputs else set()
        for mutant, cure in cures:
            if mutant.change not in told:
                told.add(mutant.change)
                message = f"line {mutant.line}: this mutant passes every case: {mutant.change}"
                yield Finding(
                    kind="mutant_survives", file=layout.REFERENCE, message=message, cure=cure
                )
        for change in sorted(marked.keys() - {mutant.change for mutant in self.survivors}):
            message, cure = f"no surviving mutant is `{change}`.", "Remove that entry."
            yield Finding(kind="stale_equivalent", file=EQUIVALENTS, message=message, cure=cure)

    def _drawn_cures(self, searched: dict[str, str]) -> Iterator[tuple[Mutant, str]]:
        for mutant in self.survivors:
            if digest(mutant) not in searched:
                build = command_line("judge", "build", self._problem.folder)
                yield mutant, f"Run `{build}`, to look for its input."
                return
            if tie := searched[digest(mutant)]:
                mark = f'{json.dumps(mutant.change, ensure_ascii=False)} = "..."'
                cure = (
                    "It differs only where a tiny change of the input changes the answer, as on "
                    "the input below. If the statement settles that, have hidden() yield such a "
                    f"case. If not, say so under [reasons] in {EQUIVALENTS}, as on the last line."
                )
                yield mutant, f"{cure}\n{tie}\n{mark}"

    def _probed_cures(self) -> Iterator[tuple[Mutant, str]]:
        """Where nothing is drawn, the author's probes from another seed stand in."""
        unseen = self._generator.probes(seed=1) if self.survivors else []
        self._oracle.answer(unseen)
        for mutant in self.survivors:
            suspect = Suspect.of(mutant, self._problem, self._sandbox)
            if failed := suspect.failures(as_group(unseen), are_small=True):
                yield mutant, f"Add a hidden case such as:\n{input_text(failed[0].args)}"

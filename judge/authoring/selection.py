"""Choosing drawn inputs, so that the cases tell every mistake and mutant from the oracle."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.authoring import solutions
from judge.authoring.drawing.variations import Variations
from judge.authoring.fairness import Fairness, is_exact
from judge.authoring.generator import input_text
from judge.authoring.mutants import Mutant, mutants
from judge.authoring.mutation import Suspect, as_group, by_size, digest, in_stages, plain_bytes
from judge.authoring.oracle import Oracle
from judge.authoring.pools import Pool, Pools, input_key
from judge.authoring.search.extremes import Climb
from judge.authoring.search.jumps import beside_jumps
from judge.authoring.search.tracing import Tracer
from judge.problem import layout
from judge.problem.cases import Case, Group
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox
from judge.values.comparison import flat

Progress = Callable[[str, int, int], None]  # what is being done, steps done, steps in all

_EXAMPLES = 3
_SHORT_TEXT = len("-1.5")
_PROBES_FOR_A_MISTAKE = 8  # it is recognised by its answers on them
_EXTREMES = 3  # by each measure
_MEASURES: tuple[Callable[[list[float]], float], ...] = (
    min,
    lambda values: -max(values),
    lambda values: min(map(abs, values)),
)
_SMALL_BYTES = 4000
_WIDTH, _TORCH_WIDTH = 200, 40  # inputs in a round of the search
_CANDIDATES = 32  # of the spare inputs that catch one suspect, so many are tested for fairness


@dataclass
class Cases:
    samples: list[Case]
    probes: list[Case]
    hidden: list[Case]
    recipes: list[Case] = field(default_factory=list)
    # Mutants that pass every fair input, each with a tidy but unstable input that it fails, or "".
    survivors: dict[str, str] = field(default_factory=dict)


class _Shelf:
    """Inputs of one kind: those kept so far, and the spare ones."""

    def __init__(self, kept: list[Case], fairness: Fairness, pools: Sequence[Pool]) -> None:
        self.kept, self._fairness = kept, fairness
        self._is_fair: dict[int, bool] = {}
        splits = [pool.split() for pool in pools]
        self.kept += self._fair([case for chosen, _ in splits for case in chosen], is_typical=True)
        for chosen, rest in splits:
            if not self._fair(chosen):
                self.kept += self._fair(rest[:_CANDIDATES])[:1]
        self.kept += self._extremes([case for _, rest in splits for case in rest])
        known = set(map(id, self.kept))
        self._spare = as_group([c for pool in pools for c in pool.cases if id(c) not in known])

    def _extremes(self, spare: list[Case]) -> list[Case]:
        """Those with the highest and lowest results, and the nearest to 0: a clip shows on them."""
        known, chosen = set(map(id, self.kept)), []
        small = (case for case in spare if plain_bytes(case) < _SMALL_BYTES)
        results = [(case, _finite_floats(case.expected)) for case in small if id(case) not in known]
        for measure in _MEASURES:
            measured = {measure(values): case for case, values in results if values}
            candidates = [measured[key] for key in sorted(measured)[:_CANDIDATES]]
            chosen += self._fair(candidates)[:_EXTREMES]
        return list({id(case): case for case in chosen}.values())

    def spare_failures(self, suspect: Suspect, are_small: bool = False) -> list[Case]:
        """Smallest first."""
        failed = suspect.failures(self._spare, are_small)
        return sorted(failed, key=plain_bytes)

    def keep(self, suspect: Suspect, failed: Sequence[Case], wanted: int) -> bool:
        """Have so many of these among those kept. False if none is fair."""
        # They are tried again, since a spare input has only now got its exact value.
        proven = suspect.failures(as_group(self._fair(failed[:_CANDIDATES])))
        known = set(map(id, self.kept))
        new = [case for case in proven if id(case) not in known]
        self.kept += new[: max(0, wanted - len(proven) + len(new))]
        return bool(proven)

    def _fair(self, cases: Sequence[Case], is_typical: bool = False) -> list[Case]:
        if untested := [case for case in cases if id(case) not in self._is_fair]:
            fair = set(map(id, self._fairness.fair(untested, is_typical)))
            self._is_fair |= {id(case): id(case) in fair for case in untested}
        return [case for case in cases if self._is_fair[id(case)]]


class Selection:
    """Adds drawn inputs to the cases that the author wrote."""

    def __init__(
        self, problem: Problem, cases: Cases, oracle: Oracle, sandbox: Sandbox, progress: Progress
    ) -> None:
        self._problem, self._cases, self._oracle = problem, cases, oracle
        self._sandbox, self._progress = sandbox, progress
        self._written = self._keys(cases.hidden)  # which chance may draw as public ones too
        self.fairness = Fairness(problem, oracle, cases.samples + cases.hidden, sandbox)

    def choose_from(self, pools: Pools) -> None:
        cases = self._cases
        public_pools = (pools.examples, *pools.probes, *pools.recipes)
        for pool in public_pools:
            pool.cases = self._without(pool.cases, self._written)
        drawn = [case for pool in public_pools for case in pool.cases]
        self._progress("Running the reference", 0, 1)
        self._oracle.answer_by_reference(drawn)
        probes = _Shelf(cases.probes, self.fairness, pools.probes)
        self._progress("Searching for extremes and jumps", 0, 1)
        probes.kept += self._searched(probes.kept, pools.variations)
        self._progress("Dropping unfair inputs", 0, 1)
        self._keep_private(pools.hidden, [*cases.samples, *cases.probes, *drawn])
        self._oracle.answer_by_reference([case for pool in pools.hidden for case in pool.cases])
        hidden = _Shelf(cases.hidden, self.fairness, pools.hidden)
        cases.recipes += self.fairness.fair([c for pool in pools.recipes for c in pool.split()[0]])
        cases.samples += [] if cases.samples else self._examples(pools.examples)

        public = in_stages(cases.samples, probes.kept)
        private = by_size(hidden.kept)
        for mistake in solutions.mistakes(self._problem):
            suspect = Suspect(mistake.runner(self._problem, self._sandbox))
            failed = suspect.failures(as_group(probes.kept), are_small=True)
            if len(failed) < _PROBES_FOR_A_MISTAKE:
                wanted = _PROBES_FOR_A_MISTAKE - len(failed)
                probes.keep(suspect, probes.spare_failures(suspect, are_small=True), wanted)
            if not suspect.failures(private):
                hidden.keep(suspect, hidden.spare_failures(suspect), 1)
        found = mutants(self._problem.text(layout.REFERENCE))
        for done, mutant in enumerate(found):
            self._progress("Catching mutants", done, len(found))
            self._catch(mutant, public, probes, private, hidden)

    def _searched(self, probes: list[Case], variations: Variations) -> list[Case]:
        problem, oracle = self._problem, self._oracle
        width = _TORCH_WIDTH if "torch" in problem.spec.allowed_imports else _WIDTH
        climb = Climb(Tracer(problem, self._sandbox), variations, oracle, self.fairness)
        found = climb.beyond(probes, width)
        if not problem.checker:
            beside = beside_jumps(probes, 2 * width, variations, oracle, problem.spec.result)
            found += self.fairness.fair(beside)
        return self._without(found, self._written)

    def _keys(self, cases: list[Case]) -> set[int]:
        return {input_key(self._problem, case.args) for case in cases}

    def _without(self, cases: list[Case], keys: set[int]) -> list[Case]:
        return [case for case in cases if input_key(self._problem, case.args) not in keys]

    def _keep_private(self, pools: list[Pool], public: list[Case]) -> None:
        """Where legal inputs are so few that all are public, `verify` will say so."""
        known = self._keys(public)
        unseen = [self._without(pool.cases, known) for pool in pools]
        for pool, cases in zip(pools, unseen, strict=True) if any(unseen) else ():
            pool.cases = cases

    def _catch(
        self,
        mutant: Mutant,
        public: list[Group],
        probes: _Shelf,
        private: list[Group],
        hidden: _Shelf,
    ) -> None:
        """By a probe if one can, since only that gives students who err so a small example."""
        suspect = Suspect.of(mutant, self._problem, self._sandbox)
        if suspect.failures(public, are_small=True):
            return
        tiny = probes.spare_failures(suspect, are_small=True)
        if probes.keep(suspect, tiny, 3) or suspect.failures(private):
            return
        if hidden.keep(suspect, hidden.spare_failures(suspect), 1):
            return
        ties = [] if mutant.is_slip else [case for case in tiny if _is_tidy(case.args)]
        self._oracle.answer(ties := ties[:_CANDIDATES])
        tie = next(iter(suspect.failures(as_group(ties), are_small=True)), None)
        self._cases.survivors[digest(mutant)] = input_text(tie.args) if tie else ""

    def _examples(self, pool: Pool) -> list[Case]:
        """Those with short numbers, and with results of many values, since they show the most."""

        def drawback(case: Case) -> tuple[int, int]:
            longest = max((len(repr(value)) for value in flat(case.args)), default=0)
            return max(longest, _SHORT_TEXT), -len(set(flat(case.expected)) - {0})

        fair = self.fairness.fair(pool.cases) or self._cases.probes[:_EXAMPLES]
        varied = sorted({repr(case.expected): case for case in fair}.values(), key=drawback)
        chosen = sorted(varied[:_EXAMPLES], key=plain_bytes)
        return [
            self._problem.case(case.args, case.expected, f"example {number}")
            for number, case in enumerate(chosen, 1)
        ]


def _finite_floats(value: Any) -> list[float]:
    return [each for each in flat(value) if type(each) is float and 0 < abs(each) < math.inf]


def _is_tidy(args: dict[str, Any]) -> bool:
    return all(is_exact(value) for value in flat(args) if type(value) is float)

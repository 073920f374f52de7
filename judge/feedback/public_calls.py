"""The calls that feedback may show: those that gave the verdict, and more if they are needed."""

from judge.errors import CheckerError
from judge.feedback.diagnosis import LIMITS, PROBE_BUDGET
from judge.feedback.known_mistakes import is_wrong
from judge.grading.report import LeftOut
from judge.grading.runner import CaseRunner, Judged, JudgedGroup
from judge.problem.cases import PROBES_NAME, Case, Group


class PublicCalls:
    def __init__(self, runner: CaseRunner, results: list[JudgedGroup], first: Judged) -> None:
        """`first` is the first call that failed."""
        self.runner, self._verdict = runner, first.verdict
        self.left_out = LeftOut.listed_in(results[0].load_note)
        self.groups = [result for result in results if not result.group.hidden]
        self.probed = next((g.calls for g in self.groups if g.group.name == PROBES_NAME), [])
        self.recipes = runner.problem.recipes if first.case.hidden else []
        probes = Group(tuple(runner.problem.probes))
        if first.case.hidden:
            large = [Group((case,)) for case in self.recipes]
            self.groups += self._run(large)
            if not (self._failing() or first.verdict in LIMITS):
                # The probes twice more show state that builds up over many calls.
                self.groups = self._run([probes, *large, probes])
        elif not self.probed and first.verdict not in LIMITS:
            self.groups += runner.run([probes], PROBE_BUDGET)
            self.probed = self.groups[-1].calls
        self.failing = self._failing()

    @property
    def calls(self) -> list[Judged]:
        return [call for group in self.groups for call in group.calls]

    def group_of(self, call: Judged) -> JudgedGroup:
        return next(group for group in self.groups if any(call is each for each in group.calls))

    def history(self, call: Judged) -> list[Case]:
        position = next(at for at, each in enumerate(self.calls) if each is call)
        return [each.case for each in self.calls[:position]]

    def _run(self, groups: list[Group]) -> list[JudgedGroup]:
        budget = self.runner.problem.spec.limits.budget._replace(timeouts=1)
        try:
            return self.runner.run(groups, budget) if groups else []
        except CheckerError:
            return []  # the verdict stands without an example

    def _failing(self) -> list[Judged]:
        """Probes come smallest first. A lack of rounding is the least of any faults."""
        failing = [call for call in self.calls if call.verdict is self._verdict]
        return sorted(failing, key=lambda call: (not is_wrong(call), call.case.name != PROBES_NAME))

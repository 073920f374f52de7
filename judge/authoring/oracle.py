"""Where expected values come from: generate.py's oracle, or else the reference in a sandbox."""

import ast
import math
from collections.abc import Sequence
from typing import Any, NoReturn

from judge.authoring import solutions
from judge.authoring.generator import Generator, input_text
from judge.errors import BoundsError, ProblemError
from judge.feedback.case_report import case_report
from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem import layout
from judge.problem.cases import UNKNOWN, Case
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.wire import Budget

_BUILD_SECONDS = 600
_SPARE_DIGITS = 4  # that an expected value keeps beyond its tolerance


def patient(problem: Problem) -> Budget:
    """The time of a case for each call, however many calls there are."""
    return problem.spec.limits.budget._replace(total_cpu=_BUILD_SECONDS, total_wall=_BUILD_SECONDS)


class Oracle:
    def __init__(self, problem: Problem, generator: Generator, sandbox: Sandbox) -> None:
        self._problem, self._generator = problem, generator
        self.reference = solutions.reference(problem).runner(problem, sandbox)
        _check_driver(problem)
        if problem.spec.result.decimals is not None and not generator.has_oracle:
            raise ProblemError(
                "a result with 'decimals' is judged from exact values, so define an oracle here. "
                "With a 'tolerance' in problem.toml, the reference is enough.",
                generator.path,
            )

    def answer(self, cases: Sequence[Case]) -> None:
        """Give each case its exact value. Raises `ProblemError` for one that has none."""
        if not self._generator.has_oracle:
            self.answer_by_reference([case for case in cases if case.expected is UNKNOWN])
            return
        for case in cases:
            case.expected = self._trimmed(self._generator.answer(case))

    def answer_by_reference(self, cases: Sequence[Case]) -> None:
        for judged in self.reference.run_together(cases, patient(self._problem)):
            if judged.verdict.is_failure and not _is_only_checked(judged):
                self.blame(judged.case)
            try:
                value = self._problem.bounds.check_result(judged.outcome.value, judged.case.args)
            except BoundsError as error:
                message = f"its result is not as declared. {error}\n{input_text(judged.case.args)}"
                raise ProblemError(message, self._problem.folder / layout.REFERENCE) from error
            judged.case.expected = self._trimmed(value)

    def _trimmed(self, exact: Any) -> Any:
        """Digits that no verdict can depend on would be half of the case files."""
        result = self._problem.spec.result
        if result.decimals is not None or not result.rule.relative:
            return exact
        digits = _SPARE_DIGITS - math.floor(math.log10(result.rule.relative))
        return result.tree.map_floats(exact, lambda number: float(f"{number:.{digits}g}"))

    def attempts(self, cases: Sequence[Case]) -> list[Any]:
        """The values for inputs that may be just outside the bounds, or UNKNOWN where none is."""
        if not self._generator.has_oracle:
            calls = self.reference.run_together(cases, patient(self._problem))
            values = [UNKNOWN if call.verdict.is_failure else call.outcome.value for call in calls]
            return values + [UNKNOWN] * (len(cases) - len(calls))
        return list(map(self._attempt, cases))

    def _attempt(self, case: Case) -> Any:
        try:
            return self._generator.answer(case)
        except ProblemError:
            return UNKNOWN

    def blame(self, case: Case) -> NoReturn:
        """Say how the reference fails on a legal input, and whose fault that is."""
        [judged] = self.reference.run_together([case])
        report = case_report(judged, self._problem)
        cure = "Mend it or, if that input should not be legal, the bounds in problem.toml."
        if judged.verdict is Verdict.WRONG_ANSWER and case.expected is not UNKNOWN:
            cure = "Mend it, the oracle or, if that input should not be legal, the bounds."
        elif not judged.verdict.is_failure:
            cure = "It fails only after other calls, so it keeps state. Mend that."
        told = " ".join(filter(None, [report.message or judged.verdict.label + ".", cure]))
        lines = [f"it fails on a legal input. {told}", input_text(case.args), report.traceback]
        path = self._problem.folder / file_at_fault(judged)
        raise ProblemError("\n".join(filter(None, lines)), path)


def file_at_fault(judged: Judged) -> str:
    """An exception that the driver itself raises, with the reference, is the driver's."""
    frames = judged.outcome.detail.frames if judged.outcome.detail else []
    if judged.outcome.detail and judged.outcome.detail.message.startswith("run() "):
        return layout.DRIVER  # it does not take the declared arguments
    return layout.DRIVER if frames and frames[-1].file == layout.DRIVER else layout.REFERENCE


def _check_driver(problem: Problem) -> None:
    path = problem.folder / layout.DRIVER
    if not problem.driver:
        if path.exists():
            raise ProblemError("it is used only with 'defines', in place of 'function'.", path)
        return
    try:
        statements = ast.parse(problem.driver).body
    except SyntaxError as error:
        raise ProblemError(f"line {error.lineno}: {error.msg}.", path) from error
    if not any(isinstance(each, ast.FunctionDef) and each.name == "run" for each in statements):
        raise ProblemError("define run(solution, *arguments).", path)


def _is_only_checked(judged: Judged) -> bool:
    return bool(judged.difference and judged.difference.fault == "check")

"""The one report that the terminal, JSON, class grading and the site all render."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    RULE_VIOLATION = "rule_violation"
    INVALID_SUBMISSION = "invalid_submission"
    JUDGE_ERROR = "judge_error"
    SKIPPED = "skipped"  # of a case only
    NOT_JUDGED = "not_judged"  # of a student's own input, where the right answer is unknown

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.SKIPPED, Verdict.NOT_JUDGED)


Scope = Literal["all", "samples", "input"]


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)


class CaseReport(_Model):
    """For a hidden case, every field after `message` is empty."""

    name: str
    hidden: bool
    verdict: Verdict
    time_ms: float = 0.0
    message: str = ""
    args: dict[str, Any] | None = None
    expected: Any = None
    actual: Any = None
    returned: str | None = None  # `actual` as Python writes it; None if the call did not return
    output: str = ""
    traceback: str = ""


class Counterexample(CaseReport):
    """The smallest public input on which the submission fails."""

    command: str = ""


class Report(_Model):
    version: Literal[1] = 1
    problem: str
    verdict: Verdict
    score: float | None  # None for a judge error, and unless the scope is "all"
    sandbox: str
    python: str = ""
    scope: Scope = "all"
    message: str
    hint: str | None = None
    mistake: str | None = None  # a short name for the hint, the same for all who err alike
    traceback: str = ""
    counterexample: Counterexample | None = None
    cases: list[CaseReport] = []

    @property
    def headline(self) -> str:
        if self.verdict is Verdict.ACCEPTED and self.scope != "all":
            return "Samples passed" if self.scope == "samples" else "Right on this input"
        return self.verdict.label

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.ACCEPTED for case in self.cases)

    @property
    def example(self) -> CaseReport | None:
        """The one call that is most worth showing to the student."""
        if self.counterexample or self.scope == "input":
            return self.counterexample or next(iter(self.cases), None)
        failed = (case for case in self.cases if case.verdict is self.verdict and case.args)
        return next(failed, None) if self.verdict.is_failure else None

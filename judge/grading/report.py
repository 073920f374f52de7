"""The one report that the terminal, JSON, class grading and the site all render."""

from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, field_serializer
from pydantic_core import from_json

from judge.problem.cases import PROBES_NAME
from judge.text import printable
from judge.values.show import json_safe

_MAX_LEFT_OUT_SHOWN = 5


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
    NOT_JUDGED = "not_judged"  # an input whose answer is unknown, or grading that was stopped

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()

    @property
    def is_failure(self) -> bool:
        return self not in (Verdict.ACCEPTED, Verdict.SKIPPED, Verdict.NOT_JUDGED)

    @property
    def tone(self) -> Literal["good", "partial", "bad"]:
        """Its colour, wherever it is shown. Only the student's own failure is bad."""
        if self is Verdict.ACCEPTED:
            return "good"
        return "bad" if self.is_failure and self is not Verdict.JUDGE_ERROR else "partial"

    @property
    def is_refusal(self) -> bool:
        """Whether it is the file itself that fails, whatever it does on the cases."""
        return self in (Verdict.RULE_VIOLATION, Verdict.INVALID_SUBMISSION)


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

    @field_serializer("args", "expected", "actual", when_used="json")
    def _as_json(self, value: Any) -> Any:
        return json_safe(value)

    @property
    def title(self) -> str:
        if self.name == PROBES_NAME and not self.hidden:
            return "Small inputs"
        return f"{'Hidden case' if self.hidden else 'Sample'} '{self.name}'"


class Counterexample(CaseReport):
    """The smallest public input on which the submission fails."""

    command: str = ""


class LeftOut(_Model):
    """Lines that did not run, because the answer does not need them."""

    file: str  # or the cell
    line: int
    last_line: int
    code: str  # the start of the first line

    @classmethod
    def listed_in(cls, note: bytes | None) -> list[Self]:
        """The note comes from the student's process, so it may hold anything."""
        try:
            return [cls.model_validate(each) for each in from_json(note or b"[]")]
        except (ValueError, TypeError):
            return []

    def __str__(self) -> str:
        is_one = self.line == self.last_line
        lines = f"line {self.line}" if is_one else f"lines {self.line}-{self.last_line}"
        return f"{self.file}, {lines}: {self.code}"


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
    left_out: list[LeftOut] = []

    @classmethod
    def of_our_fault(cls, problem: str, sandbox: str, cause: str, scope: Scope = "all") -> Self:
        return cls(
            problem=problem,
            verdict=Verdict.JUDGE_ERROR,
            score=None,
            sandbox=sandbox,
            scope=scope,
            message=cause,
            hint="This is the judge's fault, not yours, and it does not count against you.",
        )

    @property
    def headline(self) -> str:
        if self.verdict is Verdict.ACCEPTED and self.scope != "all":
            return "Samples passed" if self.scope == "samples" else "Right on this input"
        return self.verdict.label

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.ACCEPTED for case in self.cases)

    @property
    def tally(self) -> str:
        """How far a failing submission got."""
        if not self.verdict.is_failure or self.verdict.is_refusal or not self.cases:
            return ""
        share = f"{self.passed} of {len(self.cases)}"
        samples = f"{share} samples passed; hidden cases did not run"
        return {"all": f"{share} cases passed", "samples": samples, "input": ""}[self.scope]

    @property
    def left_out_briefly(self) -> list[str]:
        lines = [printable(str(each)) for each in self.left_out[:_MAX_LEFT_OUT_SHOWN]]
        more = len(self.left_out) - len(lines)
        return [*lines, f"and {more} more"] if more else lines

    @property
    def mistake_title(self) -> str:
        words = (self.mistake or "").split("_")
        title = " ".join(word.upper() if word[1:].isdigit() else word for word in words)  # F1, L2
        return title[:1].upper() + title[1:]

    @property
    def example(self) -> CaseReport | None:
        """The one call that is most worth showing to the student."""
        if self.verdict.is_refusal:
            return None
        if self.counterexample or self.scope == "input":
            return self.counterexample or next(iter(self.cases), None)
        failed = (case for case in self.cases if case.verdict is self.verdict and case.args)
        return next(failed, None) if self.verdict.is_failure else None

    @property
    def printed(self) -> CaseReport | None:
        """The one call whose output is shown: the example's, or else the first with any."""
        candidates = [self.example] if self.example else self.cases
        return next((case for case in candidates if case.output), None)

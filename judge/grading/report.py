"""The one report that the terminal, JSON, class grading and the site all render."""

from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, field_serializer
from pydantic_core import from_json

from judge.problem.cases import PROBES_NAME
from judge.shell import command_line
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
    output_cut: bool = False  # the call printed as much as is kept, and may have printed more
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

    command: str = ""  # repeats the failure
    file: str = ""  # as that command names it
    input: str = ""  # for `--input`; empty if it is too long, or fails only after other calls
    python: str = ""  # makes the calls, when pasted below the student's own code
    earlier_calls: int = 0  # without which this one does not fail
    is_large: bool = False  # no small input fails

    def for_problem(self, typed_name: str) -> Self:
        option = ("--input", self.input) if self.input else ()
        command = command_line("judge", "run", typed_name, self.file, *option)
        return self.model_copy(update={"command": command})


class ShownValue(_Model):
    """An argument or a result, laid out. Each line is pieces of text, some marked as wrong."""

    label: str
    role: Literal["argument", "expected", "returned"] = "argument"
    lines: list[list[tuple[str, bool]]]

    @classmethod
    def plain(cls, label: str, text: str, role: Any = "argument") -> Self:
        return cls(label=label, role=role, lines=[[(line, False)] for line in text.split("\n")])

    @property
    def is_prose(self) -> bool:
        """Whether it may be wrapped, since nothing in it is aligned."""
        return len(self.lines) == 1 and len(self.lines[0]) == 1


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

    def covers(self, file: str, line: int) -> bool:
        return file == self.file and self.line <= line <= self.last_line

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
    numpy: str = ""
    scope: Scope = "all"
    message: str
    hint: str | None = None
    mistake: str | None = None  # a short name for the hint, the same for all who err alike
    traceback: str = ""
    counterexample: Counterexample | None = None
    shown: list[ShownValue] = []  # of the one call that the message and the hint are about
    cases: list[CaseReport] = []
    left_out: list[LeftOut] = []
    has_loaded: bool = True  # false if the file failed before any call was made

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
    def versions(self) -> str:
        named = {"Python": self.python, "NumPy": self.numpy}
        return ", ".join(f"{name} {version}" for name, version in named.items() if version)

    @property
    def passed(self) -> int:
        return sum(case.verdict is Verdict.ACCEPTED for case in self.cases)

    @property
    def tally(self) -> str:
        """How far a failing submission got."""
        if not self.verdict.is_failure or self.verdict.is_refusal or not self.cases:
            return ""
        share = f"{self.passed} of {len(self.cases)}"
        samples = f"{share} public cases passed; hidden cases did not run"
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
        """The call whose values are shown."""
        if self.counterexample:
            return self.counterexample
        return self.cases[0] if self.scope == "input" and self.shown else None

    @property
    def example_title(self) -> str:
        if not self.counterexample:
            return "Input"
        if earlier := self.counterexample.earlier_calls:
            return "Two calls that show it" if earlier == 1 else "Calls that show it"
        is_probe = self.counterexample.name == PROBES_NAME and not self.counterexample.is_large
        return "Smallest failing input" if is_probe else "Failing input"

    @property
    def printed(self) -> CaseReport | None:
        """The one call whose output is shown: the example's, or else the first with any."""
        candidates = [self.example] if self.example else self.cases
        return next((case for case in candidates if case.output), None)

    @property
    def printed_title(self) -> str:
        case = self.printed
        where = f", on sample '{case.name}'" if case and not self.example else ""
        return f"Your code printed{where if self.has_loaded else ''}"

"""What `verify` reports."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from judge.errors import ProblemError

FindingKind = Literal[
    "broken",
    "name_clash",
    "stale_cases",
    "size_not_reached",
    "rounded_oracle",
    "hidden_is_public",
    "constant_passes",
    "solution_fails",
    "solution_slow",
    "wrong_code_passes",
    "hint_missed",
    "mutant_survives",
    "stale_equivalent",
]


class Finding(BaseModel):
    kind: FindingKind
    file: str
    message: str
    cure: str  # lines after the first are for copying

    @classmethod
    def of_broken(cls, error: ProblemError, folder: Path) -> Self:
        path = error.path or Path()
        file = path.relative_to(folder) if path.is_relative_to(folder) else path
        message, *to_copy = error.cause.split("\n")
        cure = "\n".join(["Fix that, and verify again.", *to_copy])
        return cls(kind="broken", file=file.as_posix(), message=message, cure=cure)


class Verification(BaseModel):
    problem: str
    summary: str
    findings: list[Finding]

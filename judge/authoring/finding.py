"""What `verify` reports."""

from typing import Literal

from pydantic import BaseModel

FindingKind = Literal[
    "broken",
    "stale_cases",
    "size_not_reached",
    "rounded_oracle",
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


class Verification(BaseModel):
    problem: str
    summary: str
    findings: list[Finding]

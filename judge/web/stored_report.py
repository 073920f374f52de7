"""A report as the site keeps it, in a submission's row."""

import json
from typing import Any

from judge.grading.report import CaseReport, Report, ShownValue, Verdict

# A case's values are in `shown`. Its time is left out because a submission controls it, and could
# spell a hidden case with it.
_BARE = {"name", "hidden", "verdict"}
_PRINTED = _BARE | {"output", "output_cut"}
_COUNTEREXAMPLE = _PRINTED | {"input", "python", "earlier_calls", "is_large"}


def load(report_json: str) -> Report:
    stored = json.loads(report_json)
    return Report.model_validate(stored if "shown" in stored else _upgraded(stored))


def result_fields(report: Report) -> dict[str, object]:
    def kept(case: CaseReport) -> dict[str, Any]:
        return case.model_dump(include=_PRINTED if case is printed else _BARE)

    printed = report.printed
    stored = report.model_dump(exclude={"cases", "counterexample"})
    stored["cases"] = list(map(kept, report.cases))
    if example := report.counterexample:
        stored["counterexample"] = example.model_dump(include=_COUNTEREXAMPLE)
    return {"verdict": report.verdict, "score": report.score, "report_json": json.dumps(stored)}


def _upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Release 0.1.0 kept each case's values as text, and the input in place of the command."""
    verdict = Verdict(stored["verdict"])
    if example := stored.get("counterexample"):
        example["input"] = example["command"]
    elif not verdict.is_refusal and (verdict.is_failure or stored["scope"] == "input"):
        alike = (case for case in stored["cases"] if case["verdict"] == verdict)
        example = next((case for case in alike if case.get("args")), None)
    if not example:
        return stored
    shown = [ShownValue.plain(name, text) for name, text in example["args"].items()]
    roles = [role for role in ("expected", "returned") if example[role] is not None]
    return stored | {"shown": shown + [ShownValue.plain(r, example[r], r) for r in roles]}

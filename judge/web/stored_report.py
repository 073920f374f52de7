"""A report as the site keeps it, in a submission's row."""

import json

from judge.grading.report import CaseReport, Report
from judge.values.show import json_safe, show


def load(report_json: str) -> Report:
    """Its values are text, and its counterexample's command is the input as JSON."""
    return Report.model_validate(json.loads(report_json))


def result_fields(report: Report) -> dict[str, object]:
    stored = report.model_dump(exclude={"cases", "counterexample"})
    stored["cases"] = list(map(_as_shown, report.cases))
    if example := report.counterexample:
        stored["counterexample"] = _as_shown(example) | {
            "command": json.dumps(json_safe(example.args))
        }
    return {"verdict": report.verdict, "score": report.score, "report_json": json.dumps(stored)}


def _as_shown(case: CaseReport) -> dict[str, object]:
    """Without its time, which a submission controls and could spell a hidden case with."""
    shown: dict[str, object] = {"name": case.name, "hidden": case.hidden, "verdict": case.verdict}
    if case.args is None:
        return shown
    # As Python writes them: JSON would turn tuples into lists, and integer keys into strings.
    return shown | {
        "args": {name: show(value) for name, value in case.args.items()},
        "expected": None if case.expected is None else show(case.expected),
        "returned": case.returned,
        "output": case.output,
    }

"""What `run_autograder` runs: it judges one submission and writes Gradescope's results.json."""

import json
import os
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

from judge.classroom.one_student import judge_folder
from judge.errors import JudgeError, SandboxError
from judge.feedback.assignment_text import answer_text, assignment_text, points_table
from judge.feedback.plain_text import report_text
from judge.grading.assignment_report import AssignmentReport
from judge.grading.report import Report, Verdict
from judge.problem.assignment import POINT_DECIMALS, Assignment, moment
from judge.problem.problem_set import ProblemSet, load_problem_set
from judge.sandbox.local import LocalLink
from judge.sandbox.sandbox import Sandbox

SETTINGS_FILE = "settings.json"
_METADATA_FILE = "submission_metadata.json"
_NOBODY = 65534
_TEST_DECIMALS = 4  # of one test's points, which may be a small share of the total


def main(root: Path) -> int:
    settings = json.loads((root / "source" / SETTINGS_FILE).read_bytes())
    try:
        problem_set = load_problem_set(root / "source" / settings["path"])
        reports = _judge(problem_set, root)
        if problem_set.file:
            metadata = json.loads((root / _METADATA_FILE).read_bytes())
            total = timed_report(problem_set.assignment, reports, metadata)
            results = assignment_results(total, settings["points"])
        else:
            results = results_of(reports[0], settings["points"])
    except JudgeError as error:
        results = {"output": f"Your submission has no score yet. Tell your instructor: {error}"}
    # As text, since Gradescope would otherwise render what a submission printed.
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(results | formats), encoding="ascii")
    return 0 if "score" in results else 2


def results_of(report: Report, points: float) -> dict[str, Any]:
    """A judge error has no score, so that Gradescope shows a failed run and not a zero."""
    if report.score is None:
        return {"output": report_text(report)}
    share = points / max(len(report.cases), 1)
    tests = []
    for case in report.cases:
        verdict = case.verdict
        if verdict is Verdict.ACCEPTED and report.verdict.is_refusal:
            verdict = report.verdict  # a refused file earns nothing, whatever it passed first
        passed = verdict is Verdict.ACCEPTED
        tests.append(
            {
                "name": case.title,
                "score": round(share, _TEST_DECIMALS) if passed else 0.0,
                "max_score": round(share, _TEST_DECIMALS),
                "status": "passed" if passed else "failed",
                "output": f"{verdict.label}. {case.message}".strip(),
                "visibility": "after_published" if case.hidden else "visible",
            }
        )
    score = round(report.score * points, POINT_DECIMALS)
    return {"score": score, "output": report_text(report), "tests": tests}


def timed_report(
    assignment: Assignment, reports: list[Report], metadata: dict[str, Any]
) -> AssignmentReport:
    """An extension that was granted in Gradescope moves the due date."""
    usual = _due(metadata)
    own = [due for due in map(_due, metadata.get("users") or ()) if due and due != usual]
    if assignment.due:
        assignment = assignment.model_copy(update={"due": max([assignment.due, *own])})
    created = metadata.get("created_at")
    return AssignmentReport.of(assignment, reports, moment(created) if created else None)


def _due(holder: dict[str, Any]) -> datetime | None:
    text = (holder.get("assignment") or {}).get("due_date")
    return moment(text) if text else None


def assignment_results(total: AssignmentReport, points: float) -> dict[str, Any]:
    """A test for each problem. Gradescope takes `score` as the total, whatever they add up to."""
    if total.score is None:
        return {"output": assignment_text(total)}
    scale = points / total.max_points if total.max_points else 0.0
    tests = [
        {
            "name": part.problem,
            "score": round((part.points or 0.0) * scale, _TEST_DECIMALS),
            "max_score": round(part.max_points * scale, _TEST_DECIMALS),
            "status": "passed" if report.verdict is Verdict.ACCEPTED else "failed",
            "output": answer_text(report),
            "visibility": "visible",
        }
        for part, report in zip(total.breakdown, total.problems, strict=True)
    ]
    score = round(total.score * points, POINT_DECIMALS)
    return {"score": score, "output": points_table(total), "tests": tests}


def _judge(problem_set: ProblemSet, root: Path) -> list[Report]:
    status = root.stat()
    if os.geteuid() != 0 or status.st_uid != 0 or status.st_mode & 0o077:
        raise SandboxError(f"{root} could not be closed to all but root, so no code was run.")
    with Sandbox("native", lambda: LocalLink(user=_NOBODY)) as sandbox:
        return judge_folder(problem_set, root / "submission", sandbox).problems


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

"""What `run_autograder` runs: it judges one submission and writes Gradescope's results.json."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from judge.classroom.intake.candidates import SentFiles
from judge.classroom.intake.download import open_download
from judge.classroom.intake.selection import NoAnswer, select_file
from judge.errors import JudgeError, SandboxError
from judge.feedback.plain_text import report_text
from judge.grading.report import Report, Verdict
from judge.judging import judge_one
from judge.problem.folder import Problem, load_problem
from judge.sandbox.local import LocalLink
from judge.sandbox.sandbox import Sandbox

SETTINGS_FILE = "settings.json"
_NOBODY = 65534


def main(root: Path) -> int:
    settings = json.loads((root / "source" / SETTINGS_FILE).read_bytes())
    try:
        problem = load_problem(root / "source" / "problems" / settings["problem"])
        results = results_of(_judge(problem, root), settings["points"])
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
        passed = case.verdict is Verdict.ACCEPTED and report.score > 0
        verdict = (
            report.verdict if case.verdict is Verdict.ACCEPTED and not passed else case.verdict
        )
        tests.append(
            {
                "name": case.title,
                "score": round(share * passed, 4),
                "max_score": round(share, 4),
                "status": "passed" if passed else "failed",
                "output": f"{verdict.label}. {case.message}".strip(),
                "visibility": "after_published" if case.hidden else "visible",
            }
        )
    return {"score": round(report.score * points, 2), "output": report_text(report), "tests": tests}


def _judge(problem: Problem, root: Path) -> Report:
    status = root.stat()
    if os.geteuid() != 0 or status.st_uid != 0 or status.st_mode & 0o077:
        raise SandboxError(f"{root} could not be closed to all but root, so no code was run.")
    with open_download(root / "submission") as entries:
        answer = select_file(problem, SentFiles(entries))
    if isinstance(answer, NoAnswer):
        return answer.report(problem, "native")
    with Sandbox("native", lambda: LocalLink(user=_NOBODY)) as sandbox:
        return judge_one(problem, answer.submission, sandbox)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))

"""Judging one submission, from its bytes to its report."""

import json
from typing import Any

from judge.errors import BoundsError, SandboxError
from judge.grading import cures
from judge.grading.feedback import Feedback, cure_for, explain
from judge.grading.report import CaseReport, Report, Scope, Verdict
from judge.grading.submission import InvalidSubmission, Submission
from judge.grading.trial import Judged, Trial
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.sandbox.outcome import Detail
from judge.sandbox.sandbox import Sandbox
from judge.text import count

MAX_INPUT_BYTES = 8 << 20
_ATTEMPTS = 3


def judge_one(
    problem: Problem,
    submission: Submission | bytes | str,
    sandbox: Sandbox,
    *,
    samples_only: bool = False,
    own_input: Case | None = None,
) -> Report:
    """Judge a submission, or source code. A sandbox that fails is replaced and tried again."""
    if not isinstance(submission, Submission):
        submission = Submission(submission.encode() if isinstance(submission, str) else submission)
    scope: Scope
    if own_input:
        scope, cases = "input", [own_input]
    elif samples_only or problem.is_handout:
        scope, cases = "samples", problem.samples
    else:
        scope, cases = "all", problem.load_cases()
    for _ in range(_ATTEMPTS):
        try:
            fields = _judge(problem, submission, sandbox, cases, scope)
            break
        except SandboxError as error:
            hint = "This is the judge's fault, not yours. `judge doctor` checks the set-up."
            fields = {
                "verdict": Verdict.JUDGE_ERROR,
                "score": None,
                "message": str(error),
                "hint": hint,
            }
    if scope != "all":
        fields["score"] = None
    return Report(
        problem=problem.name, sandbox=sandbox.name, python=sandbox.python, scope=scope, **fields
    )


def parse_input(problem: Problem, text: str) -> Case:
    """A student's own input. Its answer is known only if it is a sample or a probe."""
    if len(text) > MAX_INPUT_BYTES:
        raise BoundsError(f"The input is over {MAX_INPUT_BYTES >> 20} MB.")
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        example = json.dumps(problem.samples[0].args)
        raise BoundsError(
            f"The input is not JSON ({error}). Write it like this: {example}"
        ) from error
    args = problem.bounds.check(given)
    record = {"name": "your input", "args": args}
    for known in (*problem.samples, *problem.probes):
        if known.args == args:
            record["expected"] = known.expected
    return problem.case(record, hidden=False)


def _judge(
    problem: Problem, submission: Submission, sandbox: Sandbox, cases: list[Case], scope: Scope
) -> dict[str, Any]:
    try:
        trial = Trial(problem.spec, submission.units(), sandbox)
    except InvalidSubmission as invalid:
        refusal = {
            "verdict": Verdict.INVALID_SUBMISSION,
            "message": str(invalid),
            "hint": invalid.hint,
        }
        return refusal | {"score": 0.0, "cases": _skipped(cases)}
    judged = _run_as_if_alone(trial, cases)
    reports = [CaseReport(**trial.report(each)) for each in judged] + _skipped(cases[len(judged) :])
    last = judged[-1]
    if last.verdict in (Verdict.RULE_VIOLATION, Verdict.INVALID_SUBMISSION):
        if last.verdict is Verdict.RULE_VIOLATION:
            message, hint = cures.rule_violation(last.outcome.detail, trial.units, problem.spec)
        else:
            message, hint = cures.invalid_submission(last.outcome.detail or Detail(), problem.spec)
        refusal = {"verdict": last.verdict, "message": message, "hint": hint}
        return refusal | {
            "score": 0.0,
            "cases": reports,
            "traceback": reports[len(judged) - 1].traceback,
        }
    passed = sum(report.verdict is Verdict.ACCEPTED for report in reports)
    fields = {"score": passed / len(cases), "cases": reports}
    first = next((report for report in reports if report.verdict.is_failure), None)
    if first is None:
        return fields | {
            "verdict": last.verdict,
            "message": _success(problem, last, len(cases), scope),
        }
    if scope == "input":
        feedback, message = Feedback(*cure_for(last, problem)), first.message
    else:
        feedback = explain(problem, trial, judged, submission.name)
        message = f"{'Hidden case' if first.hidden else 'Sample'} '{first.name}': {first.message}"
    traceback = (feedback.counterexample or first).traceback
    return (
        fields
        | feedback._asdict()
        | {"verdict": first.verdict, "message": message, "traceback": traceback}
    )


def _run_as_if_alone(trial: Trial, cases: list[Case]) -> list[Judged]:
    """Cases share a process for speed, but what one leaves in a library must not fail another.

    The supervisor repeats a call that raised. Only the host can tell that an answer is wrong.
    """
    judged = trial.run(cases)
    wrong = next((each for each in judged[1:] if each.verdict is Verdict.WRONG_ANSWER), None)
    if wrong and trial.run([wrong.case])[0].verdict is not Verdict.WRONG_ANSWER:
        return trial.run(cases, isolate=True)
    return judged


def _skipped(cases: list[Case]) -> list[CaseReport]:
    return [
        CaseReport(name=case.name, hidden=case.hidden, verdict=Verdict.SKIPPED) for case in cases
    ]


def _success(problem: Problem, last: Judged, cases: int, scope: Scope) -> str:
    if scope == "all":
        return f"All {count(cases, 'case')} passed."
    if scope == "samples":
        reason = (
            "this handout has no hidden cases" if problem.is_handout else "the hidden cases did not"
        )
        return f"Only the {count(cases, 'sample')} ran; {reason}. This is not a full verdict."
    if last.verdict is Verdict.NOT_JUDGED:
        return "The judge does not know the answer for this input, so it only shows yours."
    return "Only this one input ran. This is not a full verdict."

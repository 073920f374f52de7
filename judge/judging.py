"""Judging one submission, from its bytes to its report."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from judge.errors import CheckerError, LibraryError, SandboxError
from judge.feedback import refusals
from judge.feedback.case_report import group_report
from judge.feedback.version_hints import newer_syntax_hint
from judge.grading.assignment_report import AssignmentReport
from judge.grading.own_input import check_own
from judge.grading.report import CaseReport, LeftOut, Report, Scope, Verdict
from judge.grading.runner import CaseRunner
from judge.grading.submission import InvalidSubmission, Source, Submission
from judge.problem.cases import Case, Group, grouped
from judge.problem.folder import Problem
from judge.problem.problem_set import ProblemSet
from judge.sandbox.outcome import Detail
from judge.sandbox.sandbox import Sandbox
from judge.text import count

_ATTEMPTS = 3


def judge_one(
    problem: Problem,
    submission: Source,
    sandbox: Sandbox,
    *,
    samples_only: bool = False,
    own_input: Case | None = None,
) -> Report:
    """Judge a submission, or source code. A sandbox that fails is replaced and tried again."""
    submission = Submission.of(submission)
    if own_input:
        judging = _Judging(problem, sandbox, "input", [Group((own_input,))])
    elif samples_only:
        judging = _Judging(problem, sandbox, "samples", grouped(problem.samples))
    else:
        scope: Scope = "samples" if problem.is_handout else "all"
        judging = _Judging(problem, sandbox, scope, problem.groups)
    for _ in range(_ATTEMPTS):
        try:
            return judging.of(submission)
        except LibraryError as error:
            cause = str(error)
            break
        except SandboxError as error:
            cause = str(error)
        except CheckerError as error:
            cause = f"The problem's checker failed: {error.cause} Tell the problem's author."
            break
    return Report.of_our_fault(problem.name, sandbox.name, cause, judging.scope)


def judge_assignment(
    problem_set: ProblemSet, submission: Source, sandbox: Sandbox, *, samples_only: bool = False
) -> AssignmentReport:
    """Judge one file on each problem of an assignment."""
    submission, reports = Submission.of(submission), []
    for problem in problem_set.problems:
        answer = submission.shared_with(problem_set.names_beside(problem))
        reports.append(judge_one(problem, answer, sandbox, samples_only=samples_only))
    return AssignmentReport.of(problem_set.assignment, reports)


@dataclass(frozen=True)
class _Judging:
    problem: Problem
    sandbox: Sandbox
    scope: Scope
    groups: list[Group]

    def of(self, submission: Submission) -> Report:
        spec = self.problem.spec
        try:
            runner = CaseRunner(self.problem, submission.units(), self.sandbox)
        except InvalidSubmission as invalid:
            return self._report([], Verdict.INVALID_SUBMISSION, str(invalid), hint=invalid.hint)
        results = runner.run(self.groups)
        if self.scope == "input":
            check_own(self.problem, results[0].decisive, self.sandbox)
        judged = [result.decisive for result in results]
        ran = [group_report(result, self.problem) for result in results]
        left_out = LeftOut.listed_in(results[0].load_note)
        report = partial(self._report, ran, left_out=left_out)

        # A refusal ends the job, so it is the last outcome, and it outranks what came before.
        verdict, detail = judged[-1].verdict, judged[-1].outcome.detail
        if verdict.is_refusal:
            if verdict is Verdict.RULE_VIOLATION:
                message, hint = refusals.rule_violation(detail, runner.units, left_out, spec)
            else:
                message, hint = refusals.invalid_submission(
                    detail or Detail(), submission.is_notebook, spec
                )
                hint += newer_syntax_hint(detail or Detail(), self.sandbox.python)
            return report(verdict, message, hint=hint, traceback=ran[-1].traceback)

        first = judged[0]
        failed = next((call for call in judged if call.verdict.is_failure), None)
        if not failed and self.scope != "input":
            return report(verdict, self._success())

        # Imported late, since a right solution needs none of it.
        from judge.feedback.explain import explain, explain_input, explain_loading

        if first.verdict.is_failure and results[0].load_note is None:
            failure = explain_loading(self.problem, first)
            return report(first.verdict, has_loaded=False, **failure._asdict())
        if not failed or self.scope == "input":
            return report(verdict, **explain_input(runner, first)._asdict())
        return report(failed.verdict, **explain(runner, results, submission.name)._asdict())

    def _report(self, ran: list[CaseReport], verdict: Verdict, message: str, **rest: Any) -> Report:
        skipped = [
            CaseReport(name=group.name, hidden=group.hidden, verdict=Verdict.SKIPPED)
            for group in self.groups[len(ran) :]
        ]
        passed = 0 if verdict.is_refusal else sum(case.verdict is Verdict.ACCEPTED for case in ran)
        return Report(
            problem=self.problem.name,
            verdict=verdict,
            score=passed / len(self.groups) if self.scope == "all" else None,
            sandbox=self.sandbox.name,
            python=self.sandbox.python,
            numpy=self.sandbox.numpy,
            scope=self.scope,
            message=message,
            cases=ran + skipped,
            **rest,
        )

    def _success(self) -> str:
        if self.scope == "all":
            return f"All {count(len(self.groups), 'case')} passed."
        is_handout = self.problem.is_handout
        reason = "this handout has no hidden cases" if is_handout else "the hidden cases did not"
        probes = " and the small inputs" if len(self.groups) > len(self.problem.samples) else ""
        ran = f"Only the {count(len(self.problem.samples), 'sample')}{probes} ran"
        return f"{ran}; {reason}. This is not a full verdict."

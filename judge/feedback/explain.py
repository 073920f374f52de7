"""Why a submission failed. All of it comes from public inputs, and is about one of them."""

from typing import NamedTuple

from judge.feedback import experiments, limit_hints
from judge.feedback.case_report import case_report
from judge.feedback.counterexample import counterexample
from judge.feedback.diagnosis import LIMITS, Diagnosis
from judge.feedback.error_hints import exception_hint
from judge.feedback.evidence import Evidence
from judge.feedback.public_calls import PublicCalls
from judge.feedback.search import choose_example, hint_from
from judge.feedback.shown import shown_arguments, shown_results
from judge.grading.report import Counterexample, ShownValue, Verdict
from judge.grading.runner import CaseRunner, Judged, JudgedGroup
from judge.problem.cases import PROBES_NAME
from judge.problem.folder import Problem
from judge.text import count

_NEEDED_LINE = "Your answer needs a line at the top level that fails. Fix it, or do without it."
_NOT_FOUND = {
    Verdict.WRONG_ANSWER: "None of the judge's public inputs shows this. Go by the case's name, "
    "and try the extremes of the constraints with your own input.",
    Verdict.RUNTIME_ERROR: "None of the judge's public inputs shows this. For a traceback, try a "
    "large or extreme input of your own. Overflow and deep recursion are usual causes.",
}


class Feedback(NamedTuple):
    """The fields of a report that explain it."""

    message: str
    mistake: str | None = None
    hint: str | None = None
    traceback: str = ""
    counterexample: Counterexample | None = None
    shown: tuple[ShownValue, ...] = ()


def explain_loading(problem: Problem, call: Judged) -> Feedback:
    """No input was used, so none is shown."""
    report, detail = case_report(call, problem), call.outcome.detail
    cause = report.message
    hint = (detail and exception_hint(detail, problem.spec)) or _NEEDED_LINE
    if call.verdict in LIMITS:
        cause = f"It ran out of {'time' if call.verdict is Verdict.TIME_LIMIT else 'memory'}."
        hint = "Code at the top level that your answer needs runs first. Make it do less."
    message = f"The file failed while loading: {cause}"
    return Feedback(message, hint=hint, traceback=report.traceback)


def _is_from_loading(call: Judged) -> bool:
    """A top-level statement that failed is raised only once a call needs its value."""
    frames = call.outcome.detail.frames if call.outcome.detail else []
    return any(frame.function == "<module>" and frame.code for frame in frames)


def explain_input(runner: CaseRunner, call: Judged) -> Feedback:
    problem = runner.problem
    if _is_from_loading(call):
        return explain_loading(problem, call)
    report = case_report(call, problem)
    message = report.message or "Only this one input ran. This is not a full verdict."
    if call.verdict is Verdict.NOT_JUDGED:
        message = "The judge does not know the answer for this input, so it only shows yours."
        if problem.checker:
            message = "The judge could not check this result. Compare its shape with the statement."
    found = Diagnosis()
    if call.verdict.is_failure and call.verdict not in LIMITS:
        evidence = Evidence(runner, [call], [call])
        is_raised = call.verdict is Verdict.RUNTIME_ERROR
        found = (is_raised and experiments.expects_arrays(evidence)) or hint_from(call, problem)
    shown = (*shown_arguments(call.case), *shown_results(call, problem))
    return Feedback(message, found.mistake, found.hint, report.traceback, shown=shown)


def explain(runner: CaseRunner, results: list[JudgedGroup], file: str) -> Feedback:
    problem = runner.problem
    first = next(result.decisive for result in results if result.decisive.verdict.is_failure)
    title = case_report(first, problem).title if first.case.hidden else ""
    public = PublicCalls(runner, results, first)
    if not public.failing:
        found = Diagnosis(hint=_NOT_FOUND.get(first.verdict))
        if first.verdict in LIMITS:
            found = limit_hints.hidden_limit_hint(first, problem)
        return Feedback(
            f"{title}: {case_report(first, problem).message}", found.mistake, found.hint
        )
    call, earlier, found = choose_example(public)
    if _is_from_loading(call):
        return explain_loading(problem, call)
    is_large = any(call.case is case for case in public.recipes)
    example = counterexample(problem, call, earlier, file, is_large)
    lead = "Small input" if call.case.name == PROBES_NAME else example.title
    if earlier:
        lead = f"After {count(len(earlier), 'earlier call')}"
    elif title:
        lead = f"{title} fails, and so does a {'large public' if is_large else 'public'} input"
    shown = [*shown_arguments(call.case), *shown_results(call, problem)]
    if len(earlier) == 1:
        then = shown_arguments(call.case, "then ")
        shown = [*shown_arguments(earlier[0], "first "), *then, *shown[len(then) :]]
    message = f"{lead}: {example.message}"
    return Feedback(message, found.mistake, found.hint, example.traceback, example, tuple(shown))

"""Finding the one public call that best shows a failure, and its cause."""

from judge.feedback import experiments, limit_hints, state
from judge.feedback.diagnosis import LIMITS, PROBE_BUDGET, Diagnosis
from judge.feedback.error_hints import exception_hint
from judge.feedback.evidence import Evidence
from judge.feedback.generic_mistakes import find_generic_mistake
from judge.feedback.known_mistakes import is_wrong
from judge.feedback.matching import find_mistake
from judge.feedback.public_calls import PublicCalls
from judge.feedback.repairs import find_behind_unstable_sort, find_repair
from judge.feedback.type_hints import type_hint
from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem.cases import Case, Group
from judge.problem.folder import Problem
from judge.supervisor.wire import Kind

Example = tuple[Judged, list[Case], Diagnosis]
_BRIEF_BUDGET = PROBE_BUDGET._replace(cpu=0.02)


def choose_example(public: PublicCalls) -> Example:
    """The call to show, any that must come before it, and the hint that is true of it."""
    is_limit = public.failing[0].verdict in LIMITS
    return _limit_example(public) if is_limit else _wrong_example(public)


def _wrong_example(public: PublicCalls) -> Example:
    runner, problem = public.runner, public.runner.problem
    found = _from_answers(public)
    chosen = _smallest(public, found)
    call = _alone(public, chosen)
    if call is None:
        return state.explain_state(runner, public.history(chosen), chosen)
    if found:
        return call, [], found
    if found := _from_experiments(public, call):
        if (witness := _smallest(public, found)) is chosen:
            return call, [], found
        if other := _alone(public, witness):
            return other, [], found
    return call, [], hint_from(call, problem)


def _smallest(public: PublicCalls, found: Diagnosis | None) -> Judged:
    witnesses = set(map(id, found.witnesses if found else ()))
    return next((call for call in public.failing if id(call) in witnesses), public.failing[0])


def _alone(public: PublicCalls, call: Judged) -> Judged | None:
    """As `--input` will run it, with its output and traceback, if it fails then too."""
    if call is public.calls[0] and len(public.groups[0].calls) == 1:
        return call
    alone = state.call_after(public.runner, [], call.case)
    if alone is None or alone.verdict in LIMITS:
        return call  # a large input may need more time than this run has
    return alone if alone.verdict is call.verdict else None


def _from_answers(public: PublicCalls) -> Diagnosis | None:
    problem, verdict = public.runner.problem, public.failing[0].verdict
    mistake, seen = find_mistake(public.probed, problem.mistakes, problem.spec.result)
    is_all_of_it = len(seen) == sum(map(is_wrong, public.probed))
    if mistake and (is_all_of_it or any(call.verdict is verdict for call in seen)):
        return Diagnosis(mistake.name, mistake.hint, seen)
    return find_generic_mistake(public.calls, problem) if verdict is Verdict.WRONG_ANSWER else None


def _from_experiments(public: PublicCalls, call: Judged) -> Diagnosis | None:
    """These cost a process each, so they come last."""
    fault = call.difference.fault if call.difference else None
    if fault in ("type", "rounding"):
        return None
    evidence = Evidence(
        public.runner, public.calls, [*filter(is_wrong, public.failing)], public.left_out
    )
    if not evidence.failing:
        return None
    if call.verdict is Verdict.RUNTIME_ERROR:
        return experiments.expects_arrays(evidence) or find_repair(evidence)
    return (
        find_repair(evidence)
        or find_behind_unstable_sort(evidence)
        or experiments.expects_arrays(evidence)
        or experiments.misreads_input(evidence)
    )


def hint_from(call: Judged, problem: Problem) -> Diagnosis:
    """What this one call reveals."""
    if call.outcome.detail:
        return Diagnosis(hint=exception_hint(call.outcome.detail, problem.spec))
    return type_hint(call, problem) or Diagnosis()


def _limit_example(public: PublicCalls) -> Example:
    call = public.failing[0]
    group = public.group_of(call)
    seconds = group.cpu_seconds
    if len(group.calls) > 1 and call.outcome.kind is not Kind.OUT_OF_TOTAL:
        [alone] = public.runner.run([Group((call.case,))], PROBE_BUDGET)
        if alone.decisive.verdict not in LIMITS and alone.cpu_seconds < PROBE_BUDGET.cpu:
            return state.explain_state(public.runner, public.history(call), call)
        call.outcome.output, seconds = alone.decisive.outcome.output, alone.cpu_seconds
    detail = call.outcome.detail
    if call.verdict is Verdict.MEMORY_LIMIT and not (detail and detail.frames):
        # With no memory left, Python may lose the stack. Stopping the call early shows it.
        [stopped] = public.runner.run_together([call.case], _BRIEF_BUDGET)
        call.outcome.detail = stopped.outcome.detail if stopped.verdict in LIMITS else detail
    others_pass = bool(public.recipes) or any(c.verdict not in LIMITS for c in public.calls)
    return call, [], limit_hints.limit_hint(call, public.runner, seconds, others_pass)

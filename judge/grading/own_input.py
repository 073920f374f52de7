"""An input of the student's own."""

import itertools
import json
from typing import Any

from judge.errors import BoundsError, CheckerError
from judge.grading.checker import check_results
from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem.cases import UNKNOWN, Case
from judge.problem.folder import Problem
from judge.sandbox.sandbox import Sandbox
from judge.values.comparison import RESULT, Difference
from judge.values.recipes import read_recipe

MAX_INPUT_BYTES = 8 << 20


def parse_input(problem: Problem, text: str) -> Case:
    """Its answer is known only if it is one of the public cases. Raises `BoundsError`."""
    if len(text) > MAX_INPUT_BYTES:
        raise BoundsError(f"The input is over {MAX_INPUT_BYTES >> 20} MB.")
    args = problem.bounds.check(_read(problem, text))
    case = problem.case(args, name="your input")
    whole = _whole(problem, case)
    public = itertools.chain(problem.samples, problem.probes, problem.recipes)
    answers = (known.expected for known in public if _whole(problem, known) == whole)
    case.expected = next(answers, UNKNOWN)
    return case


def _whole(problem: Problem, case: Case) -> dict[str, Any]:
    return problem.stored(problem.bounds.with_defaults(case.args))


def check_own(problem: Problem, call: Judged, sandbox: Sandbox) -> None:
    """A checker needs no expected value. If it fails on the result, the call stays unjudged."""
    if call.verdict is not Verdict.NOT_JUDGED or not problem.checker:
        return
    value = call.outcome.value
    try:
        problem.bounds.check_result(value, call.case.args)
        [sentence] = check_results(problem, [(call.case, value)], sandbox)
    except BoundsError as wrong_shape:
        sentence = str(wrong_shape)
    except CheckerError:
        return
    call.verdict = Verdict.ACCEPTED if sentence is None else Verdict.WRONG_ANSWER
    if sentence is not None:
        call.difference = Difference("check", RESULT, value, sentence=sentence)


def _read(problem: Problem, text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return read_recipe(text)
    except ValueError as error:
        cure = f"Write it like this: {json.dumps(problem.stored(problem.samples[0].args))}"
        raise BoundsError(f"The input is not JSON or a Python value ({error}). {cure}") from error

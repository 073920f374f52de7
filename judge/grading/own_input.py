"""An input of the student's own."""

import json
from typing import Any

from judge.errors import BoundsError
from judge.problem.cases import UNKNOWN, Case
from judge.problem.folder import Problem
from judge.values.recipes import read_recipe

MAX_INPUT_BYTES = 8 << 20


def parse_input(problem: Problem, text: str) -> Case:
    """Its answer is known only if it is one of the public cases. Raises `BoundsError`."""
    if len(text) > MAX_INPUT_BYTES:
        raise BoundsError(f"The input is over {MAX_INPUT_BYTES >> 20} MB.")
    args = problem.bounds.check(_read(problem, text))
    case = problem.case(args, name="your input")
    stored = problem.stored(args)
    public = (*problem.samples, *problem.probes, *problem.recipes)
    answers = (known.expected for known in public if problem.stored(known.args) == stored)
    case.expected = next(answers, UNKNOWN)
    return case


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

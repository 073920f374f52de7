"""An input of the student's own."""

import json

from judge.errors import BoundsError
from judge.problem.cases import Case
from judge.problem.folder import Problem

MAX_INPUT_BYTES = 8 << 20


def parse_input(problem: Problem, text: str) -> Case:
    """Its answer is known only if it is a sample or a probe. Raises `BoundsError`."""
    if len(text) > MAX_INPUT_BYTES:
        raise BoundsError(f"The input is over {MAX_INPUT_BYTES >> 20} MB.")
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        cure = f"Write it like this: {json.dumps(problem.samples[0].args)}"
        raise BoundsError(f"The input is not JSON ({error}). {cure}") from error
    args = problem.bounds.check(given)
    record = {"name": "your input", "args": args}
    for known in (*problem.samples, *problem.probes):
        if known.args == args:
            record["expected"] = known.expected
    return problem.case(record, hidden=False)

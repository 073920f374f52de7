"""A failing public input, in the forms in which a student can repeat it."""

from collections.abc import Iterator, Sequence

from judge.feedback.case_report import case_report
from judge.grading.report import Counterexample
from judge.grading.runner import Judged
from judge.problem.cases import Case
from judge.problem.folder import Problem
from judge.shell import inert_literal
from judge.supervisor.wire import SEED
from judge.values.show import python_text

_MAX_INPUT_TEXT = 6000  # cmd takes lines of 8,191 characters
_MAX_PYTHON_TEXT = 20_000


def counterexample(
    problem: Problem, call: Judged, earlier: Sequence[Case], file: str, is_large: bool
) -> Counterexample:
    text = python_text(call.case.args, inert_literal)
    python = "\n".join(_python(problem, [*earlier, call.case]))
    example = Counterexample(
        **dict(case_report(call, problem)),
        file=file,
        input="" if earlier or len(text) > _MAX_INPUT_TEXT else text,
        python="" if len(python) > _MAX_PYTHON_TEXT else python,
        earlier_calls=len(earlier),
        is_large=is_large,
    )
    return example.for_problem(problem.typed_name)


def _python(problem: Problem, cases: list[Case]) -> Iterator[str]:
    spec = problem.spec
    imports = ["import numpy as np"] if any(a.has_arrays for a in spec.arguments.values()) else []
    seeds = []
    if problem.checker or "random" in problem.driver:
        imports, seeds = ["import random"], [f"random.seed({SEED})"]
        if spec.has_arrays:
            imports.append("import numpy as np")
            seeds.append(f"np.random.seed({SEED})")
    yield from (line for line in imports if line not in problem.driver.splitlines())
    function, solution = spec.function, []
    if problem.driver:
        yield "from types import SimpleNamespace"
        yield f"\n{problem.driver.strip()}\n"
        function = "run"
        solution = [f"SimpleNamespace({', '.join(f'{name}={name}' for name in spec.names)})"]
    for case in cases:
        yield from seeds
        arguments = [*solution, *map(python_text, case.args.values())]
        yield f"print({function}({', '.join(arguments)}))"

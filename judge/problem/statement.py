"""The full statement as Markdown. Rules, examples and bounds are rendered from the data."""

from collections.abc import Iterable, Iterator

from judge.problem import layout
from judge.problem.assignment import AssignedProblem, Assignment
from judge.problem.folder import Problem
from judge.problem.spec import Argument, Result, Spec
from judge.problem.starter import CODE_WIDTH, function_header
from judge.text import listed, points_text
from judge.values.containers import List
from judge.values.layout import laid_out
from judge.values.scalars import Float

_FREEDOMS = {
    "sign": "with either sign",
    "order": "in any order",
    "relabelling": "under any relabelling",
}


def statement_markdown(problem: Problem) -> str:
    """Everything below the title."""
    spec = problem.spec
    described = [
        f"`{name}`: {declared.description}"
        for name, declared in (spec.arguments | {"result": spec.result}).items()
        if declared.description
    ]
    blocks = [
        problem.text(layout.STATEMENT).strip(),
        *_interface(problem),
        _bullets(described),
        "## Examples",
        *_examples(problem),
        "## Requirements",
        _bullets(_requirements(problem)),
        "## Constraints",
        _bullets(_constraints(spec)),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def assignment_facts(assignment: Assignment) -> str:
    facts = [f"{_points(assignment.max_points)} in all."]
    if due := assignment.due:
        facts.append(f"Due {due:%A} {due.day} {due:%B %Y at %H:%M} (UTC{due:%z}).")
    if penalty := assignment.late.penalty_per_day:
        facts.append(f"Each day late, or part of one, costs {penalty * 100:g}% of what you earn.")
    return " ".join(facts)


def worth(assigned: AssignedProblem) -> str:
    return _points(assigned.points) + (", all or nothing" if assigned.credit == "all" else "")


def _points(points: float) -> str:
    return f"{points_text(points)} point{'' if points == 1 else 's'}"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _code(text: str) -> str:
    return f"```python\n{text.strip()}\n```"


def _interface(problem: Problem) -> Iterator[str]:
    if not problem.driver:
        yield _code(function_header(problem.spec))
        return
    yield _code(problem.starter)
    yield "## How your code is called"
    yield "Each case calls `run` with your file as `solution`, and judges what `run` returns."
    yield _code(problem.driver)


def _examples(problem: Problem) -> Iterator[str]:
    lead = "# one right result: " if problem.checker else "# returns "
    for case in problem.samples:
        lines = [laid_out(f"{name} = ", value, CODE_WIDTH) for name, value in case.args.items()]
        result = laid_out(lead, problem.spec.result.as_asked(case.expected), CODE_WIDTH)
        yield _code("\n".join([*lines, result.replace("\n ", "\n#")]))
        yield case.note


def _requirements(problem: Problem) -> Iterator[str]:
    spec = problem.spec
    returns = "`run` returns" if problem.driver else "Return"
    shape = f" of shape {_shape(spec.result.shape)}" if spec.result.shape else ""
    precision = "." if problem.checker else _precision(spec.result)
    yield f"{returns} `{spec.result.type}`{shape}{precision}"
    if problem.checker:
        yield "More than one result can be right, and each right one passes."
    for place, freedom in spec.result.up_to.items():
        yield f"`{place}` is right {_FREEDOMS[freedom]}."
    if lists := [name for name, each in spec.arguments.items() if isinstance(each.tree, List)]:
        verb = "are Python lists, not arrays" if lists[1:] else "is a Python list, not an array"
        yield f"{listed(f'`{name}`' for name in lists)} {verb}."
    other = "other " if "torch" in spec.allowed_imports else ""
    only = "" if spec.allowed_imports else " only"
    yield f"No {other}ML library. You may import {spec.importable}{only}."
    if spec.banned:
        bans_torch = any(name.startswith("torch.") for name in spec.banned)
        forms = ", whether as a function, a method or a layer" if bans_torch else ""
        yield f"Do not use {', '.join(f'`{name}`' for name in spec.banned)}{forms}."
    if spec.no_loops:
        yield (
            "No Python loop over the data, in any form: comprehensions, `map`, `sum`, recursion "
            "and `np.vectorize` count too. A loop whose length does not depend on the input, "
            "such as one over a pair of arrays or over a shape, is fine."
        )


def _precision(result: Result) -> str:
    if result.decimals is not None:
        rounded = f", rounded to {result.decimals} decimals."
        return f"{rounded} On an exact tie, either neighbour is right."
    if result.tolerance is not None:
        return (
            f", not rounded. A float may be off by {result.tolerance:g}, "
            "or by that share of its size if it is beyond 1."
        )
    if result.tree.holds(Float):
        margins = f"`rtol={result.rule.relative:g}` and `atol={result.rule.absolute:g}`"
        return f", not rounded. Floats are compared as by `np.allclose` with {margins}."
    return "."


def _shape(dimensions: list[str | int]) -> str:
    comma = "," if len(dimensions) == 1 else ""
    return f"`({', '.join(map(str, dimensions))}{comma})`"


def _constraints(spec: Spec) -> Iterator[str]:
    for name, size in spec.sizes.items():
        varies = " (it may differ from list to list)" if size.varies else ""
        yield f"{size.min:,} ≤ {name} ≤ {size.max:,}{varies}"
    for name, argument in spec.arguments.items():
        if facts := list(_facts(argument)):
            yield f"`{name}`: {', '.join(facts)}"
    yield from (constraint.text for constraint in spec.constraints)
    limits = spec.limits
    resources = f"{limits.cpu_seconds:g} s of CPU time and {limits.memory_mb} MB"
    yield f"Each case gets one thread, {resources}."


def _facts(argument: Argument) -> Iterator[str]:
    if argument.has_arrays:
        yield f"`{argument.type}`"
        if argument.shape:
            yield f"shape {_shape(argument.shape)}"
    elif argument.shape:
        dimensions = " by ".join(map(str, argument.shape)).replace("*", "×")
        yield f"{'shape' if argument.shape[1:] else 'length'} {dimensions}"
    each = "each value " if "[" in argument.type else ""
    if argument.min is not None and argument.max is not None:
        yield f"{each}from {argument.min:,} to {argument.max:,}"
    elif argument.min is not None:
        yield f"{each}at least {argument.min:,}"
    elif argument.max is not None:
        yield f"{each}at most {argument.max:,}"
    if argument.infinities:
        yield "or infinite"
    if argument.choices:
        yield f"{each}one of {', '.join(f'`{choice!r}`' for choice in argument.choices)}"

"""The full statement as Markdown. Rules, examples and bounds are rendered from the data."""

import pprint
from collections.abc import Iterator
from typing import Any

from judge.problem.folder import Problem
from judge.problem.spec import Argument, Result, Spec

_CODE_WIDTH = 76
_FREEDOMS = {
    "sign": "with either sign",
    "order": "in any order",
    "relabelling": "under any relabelling",
}


def as_asked(exact: Any, result: Result) -> Any:
    """An exact value as a solution should return it."""
    match exact:
        case float() if result.decimals is not None:
            return round(exact, result.decimals) + 0.0
        case float():
            return float(f"{exact:.12g}")
        case list() | tuple():
            return type(exact)(as_asked(item, result) for item in exact)
        case dict():
            return {key: as_asked(item, result) for key, item in exact.items()}
    return exact


def statement_markdown(problem: Problem) -> str:
    """Everything below the title."""
    spec = problem.spec
    described = [
        f"`{name}`: {argument.description}"
        for name, argument in spec.arguments.items()
        if argument.description
    ]
    blocks = [
        problem.text("statement.md").strip(),
        f"```python\n{_signature(spec)}\n```",
        _bullets(iter(described)),
        "## Examples",
        *_examples(problem),
        "## Requirements",
        _bullets(_requirements(spec)),
        "## Constraints",
        _bullets(_constraints(spec)),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _bullets(items: Iterator[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _examples(problem: Problem) -> Iterator[str]:
    for case in problem.samples:
        lines = [_laid_out(f"{name} = ", value, "") for name, value in (case.args or {}).items()]
        lines.append(_laid_out("# returns ", as_asked(case.expected, problem.spec.result), "#"))
        yield "\n".join(["```python", *lines, "```"])
        yield case.note


def _laid_out(lead: str, value: Any, margin: str) -> str:
    """On one line if it fits, and else with a row or an entry on each."""
    is_flat = isinstance(value, list) and not any(isinstance(item, list) for item in value)
    text = pprint.pformat(value, width=_CODE_WIDTH - len(lead), compact=is_flat, sort_dicts=False)
    return lead + text.replace("\n", "\n" + margin.ljust(len(lead)))


def _signature(spec: Spec) -> str:
    if len(spec.signature) <= _CODE_WIDTH:
        return spec.signature
    parameters = "".join(f"    {name}: {value.type},\n" for name, value in spec.arguments.items())
    return f"def {spec.function}(\n{parameters}) -> {spec.result.type}:"


def _requirements(spec: Spec) -> Iterator[str]:
    result = spec.result
    if result.decimals is not None:
        yield (
            f"Return `{result.type}`, rounded to {result.decimals} decimals. "
            "On an exact tie, either neighbour is right."
        )
    elif result.tolerance is not None:
        yield (
            f"Return `{result.type}`, not rounded. A float may be off by {result.tolerance:g}, "
            "or by that share of its size if it is beyond 1."
        )
    else:
        yield f"Return `{result.type}`."
    for place, freedom in result.up_to.items():
        yield f"`{place}` is right {_FREEDOMS[freedom]}."
    packages = " and NumPy" if spec.allowed_imports else " only"
    yield f"No ML library. You may import the standard library{packages}."
    if spec.banned:
        yield f"Do not use {', '.join(f'`{name}`' for name in spec.banned)}."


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
    if argument.shape:
        yield f"{'shape' if argument.shape[1:] else 'length'} {' by '.join(argument.shape)}"
    each = "each value " if "[" in argument.type else ""
    if argument.min is not None and argument.max is not None:
        yield f"{each}from {argument.min:,} to {argument.max:,}"
    elif argument.min is not None:
        yield f"{each}at least {argument.min:,}"
    elif argument.max is not None:
        yield f"{each}at most {argument.max:,}"
    if argument.choices:
        yield f"{each}one of {', '.join(f'`{choice!r}`' for choice in argument.choices)}"

"""Mistakes that are proved by calling the student's code on a changed public input."""

import itertools
import pickle
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from judge.feedback.diagnosis import Diagnosis
from judge.feedback.evidence import Evidence
from judge.feedback.known_mistakes import is_wrong
from judge.feedback.parts import Block, are_near
from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.problem.bounds import Arguments
from judge.problem.cases import Case
from judge.supervisor.wire import PICKLE_PROTOCOL, Kind
from judge.text import listed
from judge.values.comparison import RESULT
from judge.values.containers import List
from judge.values.differing import part_at, shape_of
from judge.values.show import json_safe

_MIN_EVIDENCE = 3
_MAX_SWAPS = 3
_MAX_SIZES = 3


def expects_arrays(evidence: Evidence) -> Diagnosis | None:
    spec = evidence.runner.problem.spec
    lists = [name for name, each in spec.arguments.items() if isinstance(each.tree, List)]
    if not (lists and "numpy" in spec.allowed_imports):
        return None
    first = evidence.failing[0]
    if first.verdict is Verdict.WRONG_ANSWER:
        # Without NumPy in the code, a list that is mistaken for an array raises.
        has_numpy = any(b"numpy" in unit.source for unit in evidence.runner.units)
        cured = evidence.cured_by(change=_with_arrays) if has_numpy else []
    elif _is_about_a_list(first):
        # It is enough that the exception goes away: the formula may still be wrong.
        # Code that names NumPy starts in a process that has it loaded, which is far quicker.
        unit, *rest = evidence.runner.units
        units = (unit._replace(source=unit.source + b"\n# numpy\n"), *rest)
        calls = list(filter(_is_about_a_list, evidence.screened))
        cases = [_with_arrays(call.case) for call in calls]
        again = evidence.run(cases, replace(evidence.runner, units=units))
        pairs = zip(calls, again, strict=False)
        cured = [old for old, new in pairs if new.outcome.kind is Kind.RETURNED]
        cured = cured if 2 * len(cured) > len(calls) else []
    else:
        return None
    names = listed(f"`{name}`" for name in lists)
    hint = (
        f"The arguments are lists, and your code treats them as NumPy arrays. Convert {names} "
        f"first, as in `{lists[0]} = np.asarray({lists[0]})`, after `import numpy as np`."
    )
    return Diagnosis("expects_arrays", hint, cured) if cured else None


def _is_about_a_list(call: Judged) -> bool:
    """`==` on lists gives one bool, which is then summed or indexed."""
    detail = call.outcome.detail
    return (
        detail is not None
        and detail.type in ("TypeError", "AttributeError")
        and any(word in detail.message for word in ("list", "bool", "sequence", "scalar index"))
    )


def _with_arrays(case: Case) -> Case:
    import numpy as np

    from judge.values.arrays import Packed

    def packed(value: Any) -> Any:
        array = np.array(value) if isinstance(value, list) and shape_of(value) else None
        return value if array is None or array.dtype == object else Packed(array)

    values = tuple(map(packed, case.args.values()))
    return replace(case, packed=pickle.dumps(values, PICKLE_PROTOCOL))


def misreads_input(evidence: Evidence) -> Diagnosis | None:
    if len(evidence.failing) < _MIN_EVIDENCE or evidence.runner.problem.checker:
        return None  # a checker would judge the changed input, and not the true one
    found = itertools.chain(_swapped(evidence), _along_other_axis(evidence), _last_only(evidence))
    return next(found, None)


def _changing(evidence: Evidence, change: Callable[[Arguments], Arguments]) -> Callable[..., Case]:
    return lambda case: evidence.runner.problem.case(change(case.args), case.expected)


def _swapped(evidence: Evidence) -> Iterator[Diagnosis]:
    declared = evidence.runner.problem.spec.arguments
    alike = [
        (first, second)
        for (first, one), (second, other) in itertools.combinations(declared.items(), 2)
        if (one.type, one.shape) == (other.type, other.shape) and not other.has_default
    ]
    for first, second in alike[:_MAX_SWAPS]:

        def swap(args: Arguments, first: str = first, second: str = second) -> Arguments:
            return args | {first: args[second], second: args[first]}

        if cured := evidence.cured_by(change=_changing(evidence, swap)):
            hint = (
                f"With `{first}` and `{second}` swapped, your code gives the right results. Look "
                "for where one plays the part of the other."
            )
            yield Diagnosis("swapped_arguments", hint, cured)


def _along_other_axis(evidence: Evidence) -> Iterator[Diagnosis]:
    calls = evidence.screened
    matrices = [name for name in calls[0].case.names if all(_is_matrix(c, name) for c in calls)]
    if len(matrices) != 1:
        return
    [name] = matrices

    def turn(args: Arguments) -> Arguments:
        rows = args[name]
        turned = rows.T if hasattr(rows, "T") else list(map(list, zip(*rows, strict=True)))
        return args | {name: turned}

    rule = evidence.runner.problem.spec.result.rule
    again = evidence.run([_changing(evidence, turn)(call.case) for call in calls])

    def is_right_if_turned(call: Judged) -> bool:
        ours, exact = Block.of(call.outcome.value), Block.of(call.case.expected)
        if not (ours and exact and len(ours.shape) == 2):
            return False
        return are_near(ours.transposed().numbers, exact.numbers, rule)

    if again and (not any(map(is_wrong, again)) or all(map(is_right_if_turned, again))):
        hint = (
            f"You work along the wrong axis: with the rows and columns of `{name}` swapped, your "
            "code gives the right numbers. Check which of the two the statement means."
        )
        yield Diagnosis("wrong_axis", hint, calls)


def _is_matrix(call: Judged, name: str) -> bool:
    shape = shape_of(call.case.args.get(name))
    return shape is not None and len(shape) == 2 and 0 not in shape


def _last_only(evidence: Evidence) -> Iterator[Diagnosis]:
    """The result stays when every item is replaced by the last, and not when by the first."""
    problem, calls = evidence.runner.problem, evidence.screened

    def repeating(call: Judged, size: str, end: int) -> Case:
        args = call.case.args
        length = problem.bounds.measure(args).get(size, 0)
        indexes = [end % length] * length if length else []
        trees = {name: problem.spec.arguments[name].tree for name in args}
        repeated = {name: tree.resize(args[name], size, indexes) for name, tree in trees.items()}
        return problem.case(repeated, call.case.expected)

    def unchanged(size: str, end: int) -> int:
        again = evidence.run([repeating(call, size, end) for call in calls])
        return sum(map(_gives_the_same, calls, again))

    for size in [name for name, each in problem.spec.sizes.items() if not each.varies][:_MAX_SIZES]:
        if unchanged(size, -1) == len(calls) and unchanged(size, 0) <= len(calls) - _MIN_EVIDENCE:
            hint = (
                f"Along {size}, only the last item affects that value. Does each step of a loop "
                "overwrite a value with =, where it should add to it with +=?"
            )
            yield Diagnosis("last_step_only", hint, calls)


def _gives_the_same(first: Judged, second: Judged) -> bool:
    """In the part that is wrong, where the result has named parts."""
    if not (first.difference and second.outcome.kind is Kind.RETURNED):
        return False
    has_parts = isinstance(first.outcome.value, dict | tuple)
    place = first.difference.place[:2] if has_parts else RESULT
    try:
        ours, again = (json_safe(part_at(call.outcome.value, place)) for call in (first, second))
    except (LookupError, TypeError):
        return False
    return bool(ours == again)

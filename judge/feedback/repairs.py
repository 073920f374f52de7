"""Mistakes that are proved by a small change to the student's code, which makes it right.

The changed code runs in the sandbox, on public inputs only, and never counts towards a verdict.
Matching text is enough to propose a change, since one that does not help is dropped.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from judge.feedback.diagnosis import Diagnosis
from judge.feedback.experiments import Evidence
from judge.feedback.matching import find_mistake
from judge.grading.submission import Units
from judge.sandbox.outcome import Detail
from judge.text import printable

_MAX_RUNS = 20
_MAX_SINGLE_SITES = 4


class Repair(NamedTuple):
    name: str
    pattern: str
    replacement: str
    hint: str  # with {} for the place
    error: str = ""  # matches the exceptions that it may cure, beside wrong answers


_NUMPY = r"\b(np|numpy)"
_KEEP_FIRST = "(lambda x, *_, **__: x)("
_STABLE = "{}, the sort does not keep ties in their order. "
_SET_ORDER = "{}, you rely on the order of a set, which only looks sorted. Use sorted()."
_TOLERANCE = "{}, numbers that are only close count as equal. Compare them exactly, with ==."
_AXIS = "{}, the axis is the wrong one. The axis that you name is the one that is combined."
_AXIS_NUMBER = r"(axis ?= ?|\.(?:sum|mean|max|min|std|var|argmax|argmin)\()"
_BOUNDARY = "{}, the comparison goes the wrong way when both sides are equal."

_FLOAT32 = "{}, the dtype keeps too few digits. Use float64."
_MIXED_DTYPES = r"dtype|Double|Float"
_SMALL_CONSTANT = r"(?<![\w.])(?:1e-0?\d\b|1e-1[0-5]\b|0\.0+1\b|(?<=\+ )0\.1\b)"

_STABLE_SORTS = (
    Repair(
        "unstable_sort",
        _NUMPY + r"\.argsort\((?![^\n]{0,80}stable)",
        r"(lambda *a, **k: \1.argsort(*a, **(k | dict(kind='stable'))))(",
        _STABLE + 'Pass kind="stable" to argsort.',
    ),
    Repair(
        "unstable_sort",
        r"\.argsort\((-?\d)?(?=\)|axis)",
        r".argsort(*[\1], kind='stable', ",
        _STABLE + 'Pass kind="stable" to argsort.',
    ),
)
_REPAIRS = (
    *_STABLE_SORTS,
    Repair(
        "unstable_sort",
        _NUMPY + r"\.argsort\((\w+)[^()\n]{0,30}\)\[::-1\]",
        r"\1.argsort(-\1.asarray(\2), kind='stable')",
        _STABLE + 'Reversing it reverses them too. Sort the negated values, with kind="stable".',
    ),
    Repair("set_order", r"\blist\((?=set\(|\{)", "sorted(", _SET_ORDER),
    Repair("set_order", r"(\bin |\w\()set\(", r"\1(lambda s: sorted(set(s)))(", _SET_ORDER),
    Repair(
        "tolerance_for_equality",
        _NUMPY + r"\.(isclose|allclose)\(",
        r"(lambda a, b, *_, **__: \1.\2(a, b, rtol=0, atol=0))(",
        _TOLERANCE,
    ),
    Repair(
        "tolerance_for_equality",
        r"(?:\bmath\.|(?<![.\w]))isclose\(",
        "(lambda a, b, **_: a == b)(",
        _TOLERANCE,
    ),
    Repair(
        "float32", r"\bfloat(?:32|16)\b|(?<=torch\.)float\b", "float64", _FLOAT32, _MIXED_DTYPES
    ),
    Repair(
        "float32",
        r"\.(?:float|half)\(\)",
        ".double()",
        "{}, the conversion gives float32 or less, which keeps too few digits. Use .double().",
        _MIXED_DTYPES,
    ),
    Repair(
        "sort_returns_none",
        r"(?:(?<=\S )|(?<=[(\[=]))(\w[\w\[\]]{0,40})\.sort\(\)",
        r"sorted(\1)",
        "{}, you use the value of .sort(), which sorts in place and returns None. Use sorted().",
        "NoneType",
    ),
    Repair(
        "negative_under_the_root",
        r"\b(np|numpy|math)\.sqrt\(",
        r"(lambda x: \1.sqrt(x * (x > 0)))(",
        "{}, you take the root of a negative number. Rounding can leave a difference just below "
        "zero: raise it to 0 first.",
        "domain error|nonnegative",
    ),
    Repair(
        "overflow",
        r"\bu?int(?:8|16|32)\b",
        "int64",
        "{}, the integer dtype is too narrow, so values wrap around. Use int64.",
    ),
    Repair(
        "early_rounding",
        r"(?:\b(?:np|numpy)\.a?|(?<![.\w]))round\(",
        _KEEP_FIRST,
        "{}, rounding loses digits that are still needed. Keep them all while you compute, and "
        "round only as the statement asks, at the very end.",
    ),
    Repair(
        "clipped",
        _NUMPY + r"\.clip\(",
        _KEEP_FIRST,
        "{}, the clip changes values that are legal. Without it, this input passes.",
    ),
    Repair(
        "epsilon",
        _SMALL_CONSTANT,
        "0.0",
        "{}, the small constant changes the result: with 0 in its place, this input passes. Use "
        "only the constants that the statement gives.",
    ),
    Repair(
        "epsilon",
        _SMALL_CONSTANT,
        "1e-300",
        "{}, the small constant is large enough to change the result: with 1e-300 in its place, "
        "this input passes. If it guards against a zero, test for that zero instead.",
    ),
    Repair("integer_division", r"//", "/", "{}, // drops the fraction. Divide with /."),
    Repair(
        "compares_with_is",
        r"(?<=[\w\])] )is (?!not|None|True|False)(?=[\w\[\]]+ ?(?:[:)\]]|for|and|or|else))",
        "== ",
        "{}, `is` asks whether two values are the same object. Compare with ==.",
    ),
    Repair("wrong_axis", _AXIS_NUMBER + r"(?:0|1|-2)\b", r"\1-1", _AXIS, "shape"),
    Repair("wrong_axis", _AXIS_NUMBER + r"-?1\b", r"\g<1>0", _AXIS, "shape"),
    Repair(
        "n_against_n_minus_1",
        r"\bddof ?= ?1\b",
        "ddof=0",
        "{}, ddof=1 divides by n - 1, where the statement divides by n.",
    ),
    Repair("wrong_sign", r" \+= ", " -= ", "{}, you add what should be subtracted."),
    Repair("wrong_sign", r" -= ", " += ", "{}, you subtract what should be added."),
    Repair("boundary", r" ([<>])= ", r" \1 ", _BOUNDARY),
    Repair("boundary", r" ([<>]) ", r" \1= ", _BOUNDARY),
)


class _Site(NamedTuple):
    unit: int
    match: re.Match[bytes]


def find_repair(evidence: Evidence) -> Diagnosis | None:
    units = evidence.runner.units
    error = evidence.failing[0].outcome.detail
    repairs = [each for each in _REPAIRS if not error or _may_cure(each, error)]
    for repair, sites in itertools.islice(_proposals(units, repairs), _MAX_RUNS):
        runner = replace(evidence.runner, units=_changed(units, repair, sites))
        if cured := evidence.cured_by(runner):
            return Diagnosis(repair.name, repair.hint.format(_place(units, sites)), cured)
        if evidence.is_out_of_time:
            break
    return None


def find_behind_unstable_sort(evidence: Evidence) -> Diagnosis | None:
    """An unstable sort scrambles ties, and so hides a known mistake in how they are treated."""
    units, problem = evidence.runner.units, evidence.runner.problem
    for repair in _STABLE_SORTS if problem.mistakes else ():
        if sites := _sites(units, repair):
            runner = replace(evidence.runner, units=_changed(units, repair, sites))
            probed = evidence.run(problem.probes, runner)
            mistake, seen = find_mistake(probed, problem.mistakes, problem.spec.result)
            cases = {id(call.case) for call in seen}
            witnesses = [call for call in evidence.failing if id(call.case) in cases]
            if mistake and witnesses:
                hint = f"{_place(units, sites)}, argsort leaves ties in any order. Even with a "
                hint += f"stable sort, this would remain: {mistake.hint}"
                return Diagnosis(mistake.name, hint, witnesses)
    return None


def _may_cure(repair: Repair, error: Detail) -> bool:
    return bool(repair.error and re.search(repair.error, error.message))


def _proposals(units: Units, repairs: list[Repair]) -> Iterator[tuple[Repair, list[_Site]]]:
    """One site at a time, which gives a line, and then all together."""
    for repair in repairs:
        sites = _sites(units, repair)
        for site in sites[:_MAX_SINGLE_SITES]:
            yield repair, [site]
        if sites[1:]:
            yield repair, sites


def _sites(units: Units, repair: Repair) -> list[_Site]:
    return [
        _Site(number, match)
        for number, unit in enumerate(units)
        for match in re.finditer(repair.pattern.encode(), unit.source)
        if not _is_in_comment(match)
    ]


def _is_in_comment(match: re.Match[bytes]) -> bool:
    line_start = match.string.rfind(b"\n", 0, match.start()) + 1
    return b"#" in match.string[line_start : match.start()]


def _changed(units: Units, repair: Repair, sites: list[_Site]) -> Units:
    changed = list(units)
    for number, match in reversed(sites):
        source = changed[number].source
        new = match.expand(repair.replacement.encode())
        changed[number] = changed[number]._replace(
            source=source[: match.start()] + new + source[match.end() :]
        )
    return tuple(changed)


def _place(units: Units, sites: list[_Site]) -> str:
    number, match = sites[0]
    line = match.string.count(b"\n", 0, match.start()) + 1
    place = printable(f"{units[number].name}, line {line}")
    return f"In one or more places from {place} on" if sites[1:] else f"In {place}"

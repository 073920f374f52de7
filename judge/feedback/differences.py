"""How a returned value is wrong, in words. Of a hidden case, only the kind of fault is told."""

import math
from dataclasses import replace
from typing import Any

from judge.feedback.shown import wrong_places
from judge.grading.runner import Judged
from judge.problem.folder import Problem
from judge.problem.spec import Result
from judge.text import count, listed, printable, shorten
from judge.values.base import WrongType
from judge.values.comparison import RESULT, Difference, Place, is_sequence
from judge.values.containers import Dict
from judge.values.differing import error_of, part_at, shape_of
from judge.values.marked import Highlighter, digits_for
from judge.values.show import Foreign, place_text, show

_MAX_NAMED_PARTS = 8
_MAX_TYPE_NAME = 80
_MAX_QUOTED_VALUE = 120
_FAULTS = {
    "type": "The result has the wrong type, or is not a finite number.",
    "not_finite": "The result has the wrong type, or is not a finite number.",
    "check": "The result is not a right answer.",
    "shape": "The result has the wrong shape.",
    "keys": "The result has the wrong keys.",
    "value": "The result has the wrong value.",
    "rounding": "The result is not rounded as asked.",
}


def type_name(value: Any) -> str:
    match value:
        case None:
            return "None"
        case float() if not math.isfinite(value):
            return "NaN" if math.isnan(value) else "infinity"
        case Foreign():
            return printable(shorten(value.type, _MAX_TYPE_NAME))
    return (
        f"an array of {value.dtype} of shape {value.shape}"
        if hasattr(value, "dtype")
        else type(value).__name__
    )


def describe_difference(call: Judged, difference: Difference, problem: Problem) -> str:
    if call.case.hidden:
        return _FAULTS[difference.fault]
    if difference.fault == "check":
        return difference.sentence
    result = problem.spec.result
    parts = "" if problem.checker else _right_and_wrong_parts(call, difference, result)
    extent = _extent(call, difference, result) if difference.fault == "value" else ""
    return " ".join(filter(None, (parts, _first_difference(difference, result), extent)))


def subject(place: Place) -> str:
    return place_text(place) if place[1:] else "The result"


def _first_difference(difference: Difference, result: Result) -> str:
    name, actual, expected = subject(difference.place), difference.actual, difference.expected
    match difference.fault:
        case "not_finite":
            return f"{name} is {type_name(actual)}, but should be a finite number."
        case "type":
            value = "" if actual is None or hasattr(actual, "dtype") else f" ({show(actual)})"
            dtype = difference.dtype
            wanted = f"an array of {dtype}" if dtype else f"of type {difference.wanted}"
            value = shorten(value, _MAX_QUOTED_VALUE)
            return f"{name} is {type_name(actual)}{value}, but should be {wanted}."
        case "shape" if (
            (ours := shape_of(actual))
            and (theirs := shape_of(expected))
            and (hasattr(actual, "shape") or theirs[1:])
        ):
            return f"{name} has the wrong shape: it has {ours}, but should have {theirs}."
        case "shape":
            lengths = f"{count(len(actual), 'item')}, but should have {len(expected):,}"
            return f"{name} has the wrong shape: it has {lengths}."
        case "keys":
            return f"{name} has the wrong keys: {_odd_keys(actual, expected)}."
        case "rounding":
            return f"{name} is {actual!r}, which is not rounded to {result.decimals} decimals."
    values = _is_but_should_be(actual, expected, result, is_cell=difference.place != RESULT)
    return f"{name} has the wrong value: {values}."


def _is_but_should_be(actual: Any, expected: Any, result: Result, is_cell: bool = True) -> str:
    expected = result.rounded(expected) if type(expected) is float else expected
    if is_cell and type(actual) is float is type(expected):
        text = Highlighter(digits=digits_for([(actual, expected)])).text
        return f"it is {text(actual)}, but should be {text(expected)}"
    return f"it is {show(actual)}, but should be {show(expected)}"


def _odd_keys(actual: dict[Any, Any], expected: dict[Any, Any]) -> str:
    ours, theirs = ({(type(key), key): key for key in each} for each in (actual, expected))
    missing = [key for typed, key in theirs.items() if typed not in ours]
    extra = [key for typed, key in ours.items() if typed not in theirs]
    faults = (("it lacks", missing), ("it should not have", extra))
    return ", and ".join(f"{fault} {show(keys)}" for fault, keys in faults if keys)


def _right_and_wrong_parts(call: Judged, difference: Difference, result: Result) -> str:
    actual, exact = call.outcome.value, call.case.expected
    if not (difference.place[1:] and isinstance(result.tree, Dict) and isinstance(exact, dict)):
        return ""
    if len(exact) > _MAX_NAMED_PARTS or not all(type(key) is str for key in exact):
        return ""
    rule = result.rule if difference.fault == "rounding" else replace(result.rule, decimals=None)
    right: list[str] = []
    wrong: list[str] = []
    for key, kind, target in result.tree.items(exact):
        place = (*RESULT, key)
        try:
            is_right = not rule.compare(kind, kind.receive(actual[key], place), target, place)
        except (KeyError, WrongType):
            is_right = False
        (right if is_right else wrong).append(f"`{printable(key)}`")
    if not (right and wrong):
        return ""
    return f"{_are(right)} right; {_are(wrong)} not."


def _are(names: list[str]) -> str:
    return f"{listed(names)} {'are' if names[1:] else 'is'}"


def _extent(call: Judged, difference: Difference, result: Result) -> str:
    """How much of the array, or the list of numbers, around the first difference is wrong."""
    actual, exact, place = call.outcome.value, call.expected, difference.place
    if set(result.up_to.values()) - {"sign"}:
        return ""
    depth = len(place)
    while depth > 1 and _is_block(part_at(exact, place[: depth - 1])):
        depth -= 1
    block = part_at(actual, place[:depth])
    if depth == len(place) or not (shape := shape_of(block)):
        return ""
    wrong = [at for at in wrong_places(call, result) if at[:depth] == place[:depth]]
    is_array = hasattr(block, "dtype")
    kind = f"{block.dtype} array" if is_array else "list"
    if math.prod(shape) == 1:
        return f"It is the only element of this {kind} of shape {shape}." if is_array else ""
    verb = "differs" if len(wrong) == 1 else "differ"
    told = f"In this {kind} of shape {shape}, {len(wrong):,} of "
    told += f"{count(math.prod(shape), 'element')} {verb}"
    pairs = {at: (part_at(actual, at), part_at(exact, at)) for at in wrong}
    worst = max(pairs, key=lambda at: error_of(*pairs[at]), default=place)
    if not wrong[1:] or type(difference.expected) is not float:
        return f"{told}."
    if worst == place:
        return f"{told}. That one is the worst."
    return f"{told}. The worst is {place_text(worst)}: {_is_but_should_be(*pairs[worst], result)}."


def _is_block(value: Any) -> bool:
    return is_sequence(value) and not isinstance(value, tuple) and shape_of(value) is not None

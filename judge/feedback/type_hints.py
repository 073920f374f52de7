"""What to return instead, where one call shows a wrong type or shape."""

import math
from typing import Any

from judge.feedback.diagnosis import Diagnosis
from judge.feedback.differences import subject, type_name
from judge.grading.runner import Judged
from judge.problem.cases import UNKNOWN
from judge.problem.folder import Problem
from judge.problem.spec import Result
from judge.values.comparison import RESULT, Difference, Place, flat, is_sequence
from judge.values.differing import part_at, shape_of
from judge.values.show import Foreign

_NARROW_FLOATS = ("float32", "float16", "numpy.float32", "numpy.float16")
_ITERABLES = ("set", "frozenset", "generator", "map", "zip", "filter", "range", "dict_values")
_NAN = (
    "NaN usually comes from 0 / 0, 0 * log(0), inf - inf or inf / inf after an overflow, the "
    "root or logarithm of a negative number, or the mean of nothing. Find which this input "
    "causes, and handle that case first."
)
_INFINITY = (
    "Infinity usually comes from a division by zero, the logarithm of zero, or an overflow in "
    "exp or a product. Find which this input causes, and handle that case first."
)


def type_hint(call: Judged, problem: Problem) -> Diagnosis | None:
    difference, result = call.difference, problem.spec.result
    if difference is None or difference.fault not in ("type", "not_finite", "shape"):
        return None
    actual = difference.actual
    if difference.fault == "not_finite":
        return Diagnosis("not_finite", _NAN if math.isnan(actual) else _INFINITY)
    if difference.fault == "shape":
        return _shape_hint(call, difference.place)
    if actual is None:
        return _none_hint(call, difference.place, problem)
    if _kind_of(actual) in _NARROW_FLOATS:
        cure = "float64 wherever you name a dtype"
        if "torch" in problem.spec.allowed_imports:
            cure += ", and .double() for .float()"
        return Diagnosis(
            "float32",
            f"You compute in {_kind_of(actual).removeprefix('numpy.')}, which keeps too few "
            f"digits. Use {cure}: converting at the end is too late.",
        )
    return _shape_hint(call, difference.place) or _conversion(difference, result)


def _kind_of(value: Any) -> str:
    return value.type if isinstance(value, Foreign) else str(getattr(value, "dtype", ""))


def _none_hint(call: Judged, place: Place, problem: Problem) -> Diagnosis:
    if place == RESULT and problem.spec.result.tree.admits(None):
        return Diagnosis(hint="None is the answer to some inputs, but not to this one.")
    if problem.driver or place != RESULT:
        # It may be a missing return, an attribute that was never set, or a gradient: no name fits.
        cure = "Check that what gives it is returned, or set, on every path"
        if "torch" in problem.spec.allowed_imports:
            cure += ", and that the output depends on every tensor whose gradient is asked for"
        return Diagnosis(hint=f"{subject(place)} is None. {cure}.")
    if call.outcome.output:
        hint = "Your function prints, but returns None. Replace print(...) with return."
        return Diagnosis("printed", hint)
    hint = "Your function returns None. End every path through it with return."
    return Diagnosis("no_return", hint)


def _shape_hint(call: Judged, place: Place) -> Diagnosis | None:
    """For the whole array or nested list around the place, if its rank is wrong."""
    if call.case.expected is UNKNOWN:
        return None
    for depth in range(1, len(place) + 1):
        try:
            exact = part_at(call.case.expected, place[:depth])
        except (LookupError, TypeError):
            return None
        actual, name = part_at(call.outcome.value, place[:depth]), subject(place[:depth])
        if isinstance(exact, tuple) and not (is_sequence(actual) and len(actual) == len(exact)):
            hint = f"{name} must be {len(exact)} things, in the order that the statement gives."
            return Diagnosis("wrong_shape", hint)
        if isinstance(exact, tuple | dict) or isinstance(actual, Foreign | dict | str):
            continue
        ours, theirs = shape_of(actual), shape_of(exact)
        is_several = isinstance(actual, list) and any(hasattr(each, "dtype") for each in actual)
        if is_several and hasattr(exact, "dtype") and ours != theirs:
            hint = f"{name} must be one array of shape {theirs}, not a list or tuple of arrays."
            return Diagnosis("wrong_shape", hint)
        if ours is None or theirs is None or len(ours) == len(theirs):
            continue
        if 0 in ours or 0 in theirs or any(isinstance(each, Foreign) for each in flat(actual)):
            continue  # the rank of these is not known
        if not theirs:
            cure = "Take it out of its list or array." if math.prod(ours) == 1 else ""
            hint = f"{name} must be a single value, but has the shape {ours}. {cure}"
            return Diagnosis("wrong_shape", hint.rstrip())
        found = f"has the shape {ours}" if ours else "is a single value"
        return Diagnosis("wrong_shape", f"{name} must have the shape {theirs} here, but {found}.")
    return None


def _conversion(difference: Difference, result: Result) -> Diagnosis:
    actual, wanted, dtype = difference.actual, difference.wanted, difference.dtype
    cure = ""
    if dtype:
        if _kind_of(actual).startswith(("int", "uint")) and dtype.startswith("float"):
            cure = f"create it with dtype=np.{dtype}, since an integer array cuts off fractions"
        elif is_sequence(actual) and shape_of(actual) is not None:
            cure = f"write np.asarray(x, dtype=np.{dtype})"
    elif wanted == "float" and isinstance(actual, str):
        cure = "return the number itself, not its text"
    elif wanted == "float" and (type(actual) in (int, bool) or _is_number_like(actual)):
        value = "float(x)" if result.decimals is None else f"round(float(x), {result.decimals})"
        cure = f"write {value}" + (", and 0.0 in place of 0" if type(actual) is int else "")
    elif wanted in ("int", "bool") and type(actual) in (int, float, bool):
        cure = f"write {wanted}(x)"
    elif wanted.startswith("list") and _kind_of(actual) in _ITERABLES:
        cure = "write list(x)" if "set" not in _kind_of(actual) else "write sorted(x)"
    kind = f"an array of {dtype}" if dtype else f"`{wanted}`"
    asked = f"{subject(difference.place)} must be {kind}"
    found = f"Your code gives {type_name(actual)} there."
    return Diagnosis("wrong_type", f"{asked}{f': {cure}' if cure else ''}. {found}")


def _is_number_like(value: Any) -> bool:
    return _kind_of(value) in ("Decimal", "Fraction", "numpy.ndarray", "numpy.longdouble")

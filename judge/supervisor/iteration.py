"""For the `no_loops` rule: which functions iterate, and which values are data."""

import itertools
from collections.abc import Hashable, Iterable
from types import GeneratorType
from typing import Any

from judge.supervisor import details

_FIRST, _SECOND, _ALL, _AFTER_FIRST = slice(1), slice(1, 2), slice(None), slice(1, None)
# Functions that iterate, by module and name, with the arguments that they iterate over.
_ITERATING: dict[str | None, dict[str, slice]] = {
    "builtins": {"map": _AFTER_FIRST, "filter": _SECOND, "zip": _ALL}
    | dict.fromkeys(["all", "any", "enumerate", "frozenset", "iter", "max", "min"], _FIRST)
    | dict.fromkeys(["reversed", "set", "sorted", "sum"], _FIRST),
    "itertools": dict.fromkeys(["chain", "compress", "product", "zip_longest"], _ALL)
    | dict.fromkeys(["dropwhile", "filterfalse", "starmap", "takewhile"], _SECOND)
    | dict.fromkeys(["accumulate", "batched", "cycle", "groupby", "islice", "pairwise"], _FIRST)
    | dict.fromkeys(["combinations", "combinations_with_replacement", "permutations"], _FIRST)
    | {"tee": _FIRST},
    None: {"from_iterable": _FIRST},
    "_functools": {"reduce": _SECOND},
    "collections": {"Counter": _FIRST},
    "heapq": {"merge": _ALL, "nlargest": _SECOND, "nsmallest": _SECOND},
    "math": {"dist": _ALL, "fsum": _FIRST, "prod": _FIRST, "sumprod": _ALL},
}
# Library functions that call Python once for each element or row.
ELEMENTWISE = frozenset({"apply_along_axis", "_vectorize_call", "apply_", "map_"})
_ELEMENTWISE_IN_PANDAS = frozenset({"apply", "applymap", "map"})
_ENDLESS = (itertools.count, itertools.cycle, itertools.repeat)


def iterated_arguments(function: object) -> slice | None:
    module = getattr(function, "__module__", None)
    return _ALL if module == "statistics" else _ITERATING.get(module, {}).get(_name(function))


def is_elementwise(function: object) -> bool:
    owner = getattr(function, "__self__", function)
    if _package(owner) not in ("numpy", "torch") and _name(function) != "apply_along_axis":
        return False
    is_from_python = _name(owner).endswith(" (vectorized)")  # as `np.frompyfunc` names them
    return is_from_python or type(owner).__name__ == "vectorize" or _name(function) in ELEMENTWISE


def maps_over_frame(function: object) -> bool:
    """Whether this is a pandas method that loops if it is given a function."""
    owner = getattr(function, "__self__", None)
    return _package(owner) == "pandas" and _name(function) in _ELEMENTWISE_IN_PANDAS


def is_watched_already(values: object) -> bool:
    """An iterator whose own source was checked. Counting it would mistake an early exit."""
    if isinstance(values, GeneratorType):
        return values.gi_code.co_filename in details.sources
    if _package(values) == "itertools":
        return not isinstance(values, _ENDLESS)
    return isinstance(values, zip | enumerate | map | filter | reversed)


def is_array(values: object) -> bool:
    """An array, a tensor or a series, or one of NumPy's iterators over an array."""
    if isinstance(values, tuple) or not isinstance(values, Iterable):
        return False
    is_labels = hasattr(type(values), "columns") or type(values).__name__ == "Index"
    return _package(values) == "numpy" or (hasattr(type(values), "__array__") and not is_labels)


def is_list_of_data(argument: object) -> bool:
    """A list of arrays, such as a network's layers, cannot be vectorised over."""
    return isinstance(argument, list) and bool(argument) and not hasattr(argument[0], "ndim")


def form(value: Any) -> Hashable:
    """All of the arguments that a loop's length may depend on: ranks, options and parts."""
    if isinstance(value, tuple):
        return tuple(map(form, value))
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return tuple(map(form, items)) if hasattr(next(iter(items), None), "ndim") else type(value)
    if isinstance(value, bool):
        return value
    return type(value).__name__, getattr(value, "ndim", 0)


def _name(function: object) -> str:
    return str(getattr(function, "__name__", ""))


def _package(value: object) -> str:
    return type(value).__module__.partition(".")[0]

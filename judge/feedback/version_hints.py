"""Code that is right under one version of Python or NumPy, and fails under the judge's."""

import re

from judge.sandbox.outcome import Detail

# What numerical code is likely to use, of all that changed since the oldest supported versions.
_CHANGES = {
    "is new in Python 3.12": "math.sumprod itertools.batched random.binomialvariate",
    "is new in Python 3.13": "math.fma statistics.kde statistics.kde_random copy.replace",
    "is new in Python 3.14": "heapq.heapify_max heapq.heappush_max heapq.heappop_max "
    "heapq.heapreplace_max heapq.heappushpop_max operator.is_none operator.is_not_none",
    "is new in NumPy 2.1": "numpy.unstack numpy.cumulative_sum numpy.cumulative_prod",
    "is new in NumPy 2.2": "numpy.matvec numpy.vecmat",
}
_REPLACED = {
    "trapz": "trapezoid",
    "in1d": "isin",
    "row_stack": "vstack",
    "product": "prod",
    "cumproduct": "cumprod",
    "alltrue": "all",
    "sometrue": "any",
}
_MISSING = (
    r"AttributeError: module '(?P<module>[\w.]+)' has no attribute '(?P<name>\w+)'",
    r"AttributeError: `np\.(?P<name>\w+)` was removed in the (?P<module>NumPy)",
    r"ImportError: cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'",
)
_NEWER_SYNTAX = re.compile(r"(def|class|type) +\w+ *\[|type +\w+ *=|.*\b[rR]?[fF][rR]?['\"].*\{")
_NEWER_SYNTAX_SINCE = (3, 12)
_CAUSE = "The version is the cause"


def missing_name_hint(detail: Detail) -> str | None:
    line = f"{detail.type}: {detail.message}"
    found = next(filter(None, (re.match(pattern, line) for pattern in _MISSING)), None)
    if not found:
        return None
    module, name = found["module"], found["name"]
    if module == "NumPy":
        return f"{_CAUSE}: NumPy 2 removed np.{name}. The error says what to use."
    if module == "numpy" and name in _REPLACED:
        return f"{_CAUSE}: the judge's NumPy no longer has np.{name}. Use np.{_REPLACED[name]}."
    for change, names in _CHANGES.items():
        if f"{module}.{name}" in names.split():
            return f"{_CAUSE}: {module}.{name} {change}, and the judge's is older. Do without it."
    return (
        f"Check how {name} is spelt. If it works on your machine, the version is the cause: "
        f"the judge's {module} does not have it."
    )


def newer_syntax_hint(detail: Detail, python: str) -> str:
    """A sentence to add to the hint for a syntax error, or nothing."""
    is_older = tuple(map(int, re.findall(r"\d+", python)[:2])) < _NEWER_SYNTAX_SINCE
    if not (is_older and detail.frames and _NEWER_SYNTAX.match(detail.frames[0].code)):
        return ""
    return (
        f" If it runs on your machine, the version is the cause: the judge has Python {python}, "
        "which has no type parameters, and whose f-strings cannot hold their own quotes or a "
        "backslash between braces."
    )

"""What each of a problem's own typical mistakes does on a probe, as it is stored.

An answer is one of these, which are small whatever the result:

    {}                                      it is right
    {"raises": "KeyError"}                  the type is empty for a crash or a time-out
    {"check": "The rate is #, not #."}      the checker's sentence, without its numbers
    {"size": 12, "at": [[3, 0.25], ...]}    how many scalars it returns, and a few wrong ones,
                                            with a "fault" unless only values are wrong, and
                                            "varies" if rounding error decides them, so that
                                            another machine may give others
"""

import math
import re
from typing import Any

from judge.grading.report import Verdict
from judge.grading.runner import Judged
from judge.supervisor.wire import Kind
from judge.text import shorten
from judge.values.comparison import flat
from judge.values.differing import error_of
from judge.values.marked import ALL_DIGITS
from judge.values.show import json_safe

Answer = dict[str, Any]

MIN_DIGITS = 6
_DIGITS_OF_ERROR = 4
_MAX_TEXT = 120
_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?(e[-+]?\d+)?")


def answer_of(judged: Judged) -> Answer:
    """What a call did, in the form that is stored for each mistake."""
    difference, outcome = judged.difference, judged.outcome
    if not is_wrong(judged):
        return {}
    if outcome.kind is not Kind.RETURNED or difference is None:
        return {"raises": outcome.detail.type if outcome.detail else ""}
    if difference.fault == "check":
        return {"check": shorten(_NUMBER.sub("#", difference.sentence), _MAX_TEXT)}
    ours, exact = scalars_of(outcome.value), scalars_of(judged.expected)
    fault = {} if difference.fault == "value" else {"fault": difference.fault}
    return fault | {"size": len(ours), "at": _telling(ours, exact)}


def is_wrong(judged: Judged) -> bool:
    """Whether it fails for more than a lack of rounding."""
    is_unrounded = judged.difference and judged.difference.fault == "rounding"
    return judged.verdict is not Verdict.ACCEPTED and not is_unrounded


def scalars_of(value: Any) -> list[Any]:
    """In an order that does not depend on how a dictionary was filled."""
    if isinstance(value, dict):
        keys = sorted(value, key=str)
        return [scalar for key in keys for scalar in (str(key), *scalars_of(value[key]))]
    if isinstance(value, list | tuple) and not {dict, list, tuple}.isdisjoint(map(type, value)):
        return [scalar for item in value for scalar in scalars_of(item)]
    return flat(value)


def _telling(ours: list[Any], exact: list[Any]) -> list[list[Any]]:
    """The worst scalar, and the first and last of those that are about as bad."""
    errors = [*map(error_of, ours, exact), *[math.inf] * (len(ours) - len(exact))]
    worst = max(errors, default=0.0)
    bad = [index for index, error in enumerate(errors) if error >= worst / 10]
    chosen = sorted({bad[0], errors.index(worst), bad[-1]}) if bad else []
    return [[index, stored_scalar(ours[index], errors[index])] for index in chosen]


def stored_scalar(scalar: Any, error: float = 0.0) -> Any:
    """A float keeps enough digits to show its error."""
    if type(scalar) is float and math.isfinite(scalar):
        right_digits = math.log10(max(abs(scalar) / error, 1.0)) if error else 0.0
        digits = int(min(right_digits + _DIGITS_OF_ERROR, ALL_DIGITS))
        return float(f"{scalar:.{max(MIN_DIGITS, digits)}g}")
    scalar = json_safe(scalar)
    return shorten(scalar, _MAX_TEXT) if isinstance(scalar, str) else scalar

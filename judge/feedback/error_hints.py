"""The cause and the cure of an exception that any problem can meet."""

import re

from judge.feedback.version_hints import missing_name_hint
from judge.problem import layout
from judge.problem.spec import Spec
from judge.sandbox.outcome import Detail

# Each pattern is matched against "Type: message".
_EXCEPTIONS = {
    r"EOFError": "Your code calls input(), but nobody is there to type. Use the arguments.",
    r"SystemExit": "Your code exits. Return the result instead.",
    r"ModuleNotFoundError": (
        "That module is not here, and cannot be installed. Remove the import, and write what you "
        "use from it yourself."
    ),
    r"OverflowError": (
        "A number grew past what a float can hold. Shift or scale the values first, or work "
        "with their logarithms."
    ),
    r"ZeroDivisionError": "A divisor is zero. Test for that before you divide.",
    r"ValueError: math domain error": (
        "math.log was given zero or less, or math.sqrt a negative number. Test for that first."
    ),
    r"ValueError: The truth value of an array": (
        "`if`, `and`, `or` and `not` need one value, and were given an array. Test for a missing "
        "argument with `is None`, and choose for each element with np.where, & and |."
    ),
    r"ValueError: (matmul: |shapes .* not aligned|operands could not|non-broadcastable)": (
        "The shapes of two arrays do not fit. Print each `.shape` before that line. `.T` reverses "
        "all axes, and a sum or a mean drops one unless keepdims=True."
    ),
    r"NameError: name 'np'": "Add `import numpy as np` at the top.",
    r"NameError: name 'math'": "Add `import math` at the top.",
    r"NotImplementedError": "Replace the starter's `raise NotImplementedError` with your solution.",
    r"RecursionError": "A function calls itself too deeply. Check its base case, or use a loop.",
    r"TypeError: {function}\(\) (takes|missing)": "The function must start: {signature}",
    r"RuntimeError: can't start new thread": "The sandbox has one thread. Use a plain loop.",
    r"PermissionError|FileNotFoundError|OSError": (
        "The sandbox has no files, network or other processes. The arguments are all you need."
    ),
}


def exception_hint(detail: Detail, spec: Spec) -> str | None:
    line = f"{detail.type}: {detail.message}"
    for pattern, cure in _EXCEPTIONS.items():
        if re.match(pattern.format(function=spec.function or "run"), line):
            return cure.format(signature=spec.signature)
    if detail.type == "AttributeError" and spec.defines and _is_in_driver(detail):
        return "The code that calls yours needs that attribute. Set it, under exactly that name."
    return missing_name_hint(detail)


def _is_in_driver(detail: Detail) -> bool:
    is_of_none = detail.message.startswith("'NoneType'")
    return bool(detail.frames) and detail.frames[-1].file == layout.DRIVER and not is_of_none

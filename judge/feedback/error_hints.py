"""The cause and the cure, for slips that any problem can have and one call reveals."""

import re

from judge.feedback.wording import type_name
from judge.problem.spec import Spec
from judge.sandbox.outcome import Detail, Outcome
from judge.values.comparison import Difference

_GUARD = 'Move it under `if __name__ == "__main__":`, which the judge does not run.'
# Each pattern is matched against "Type: message".
_EXCEPTIONS = {
    r"EOFError": f"Your code calls input(), but the judge only passes arguments. {_GUARD}",
    r"SystemExit": f"Your code exits. Return the result instead. If a demo or test exits: {_GUARD}",
    r"ModuleNotFoundError": "Remove that import: it cannot be installed here.",
    r"NameError: name 'np'": "Add `import numpy as np` at the top.",
    r"NotImplementedError": "Replace the starter's `raise NotImplementedError` with your solution.",
    r"RecursionError": "A function calls itself too deeply. Check its base case, or use a loop.",
    r"TypeError: {function}\(\) (takes|missing)": "The function must start: {signature}",
    r"RuntimeError: can't start new thread": "The sandbox has one thread. Use a plain loop.",
    r"PermissionError|FileNotFoundError|OSError": (
        "The sandbox has no files, network or other processes. The arguments are all you need."
    ),
}


def exception_cure(detail: Detail, spec: Spec) -> str | None:
    line = f"{detail.type}: {detail.message}"
    for pattern, cure in _EXCEPTIONS.items():
        if re.match(pattern.format(function=spec.function or "run"), line):
            return cure.format(signature=spec.signature)
    if detail.frames and detail.frames[0].function == "<module>":
        return f"This came from code at the top level, which runs when the file loads. {_GUARD}"
    return None


def type_cure(difference: Difference, outcome: Outcome, spec: Spec) -> tuple[str, str]:
    """The name of the mistake, and its hint."""
    actual, wanted = difference.actual, difference.wanted
    if outcome.value is None and outcome.output:
        return "printed", "Your function prints, but returns None. Replace print(...) with return."
    if outcome.value is None:
        return "no_return", "Your function returns None. End every path through it with return."
    if difference.fault == "not_finite":
        causes = "a division by zero, the logarithm of zero or an overflow"
        return "not_finite", f"{type_name(actual)} comes from {causes}. Handle that case first."
    cure = f"Return `{spec.result.type}`"
    if wanted == "float":
        value = "round(float(x), {0})" if spec.result.decimals is not None else "float(x)"
        cure += f": write {value.format(spec.result.decimals)}"
        cure += ", and 0.0 in place of 0" if type(actual) is int else ""
    elif wanted in ("int", "bool", "str", "list"):
        cure += f": write {wanted}(x)"
    return "wrong_type", f"{cure}. Your function gives {type_name(actual)} there."

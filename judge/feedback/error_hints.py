"""The cause and the cure, for slips that any problem can have and one call reveals."""

import re

from judge.feedback.wording import type_name
from judge.grading.submission import Units
from judge.problem.spec import Spec
from judge.sandbox.outcome import Detail, Outcome
from judge.supervisor.imports import ML_LIBRARIES
from judge.text import printable, shorten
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
_SYNTAX = {
    r"TabError": "Tabs and spaces are mixed in the indentation. Indent with spaces only.",
    r"IndentationError": "Indent each block by four spaces more than the line that opens it.",
    r".*null bytes": "This is UTF-16, or no text at all. Save it as UTF-8.",
    r".*(can't decode|encoding|Non-UTF-8)": "The file is not UTF-8. Save it as UTF-8.",
    r".*invalid (non-printable )?character": (
        "That character came with text pasted from a document or web page. Retype it."
    ),
    r"RecursionError|MemoryError": "The code is nested too deeply. Use simpler statements.",
    r"": "Fix that line, or the one before it. Python shows the same error for this file.",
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


def invalid_submission(detail: Detail, is_notebook: bool, spec: Spec) -> tuple[str, str]:
    """The message and the hint for code that does not compile, or lacks the function."""
    if detail.type:
        place = (
            f" {detail.frames[0].file}, line {detail.frames[0].line}"
            if detail.frames
            else " the file"
        )
        line = f"{detail.type}: {detail.message}"
        cure = next(cure for pattern, cure in _SYNTAX.items() if re.match(pattern, line))
        if detail.frames and detail.frames[0].code.startswith(("!", "%")):
            cure = "That line works only in a notebook. Delete it, or submit the .ipynb file."
        return printable(shorten(f"Python cannot compile{place}: {line}", 600)), cure
    missing = detail.message if detail.message in spec.names else spec.names[0]
    message = f"The file does not define {'a function called ' * bool(spec.function)}{missing}."
    names = [printable(shorten(name, 80)) for name in detail.defined]
    if method := next((name for name in names if "." in name), None):
        owner = method.partition(".")[0]
        return message, f"It is inside the class {owner}. Move it to the top level, without `self`."
    if names:
        import difflib

        nearest = difflib.get_close_matches(missing, names, n=1, cutoff=0)[0]
        return (
            message,
            f"It defines {nearest}. If that is your solution, rename it {missing}.",
        )
    place = "in a cell with no %% magic" if is_notebook else "not indented"
    header = f": {spec.signature}" if spec.function else "."
    return message, f"Define it at the top level, {place}{header}"


def rule_violation(detail: Detail | None, units: Units, spec: Spec) -> tuple[str, str]:
    """The message and the hint. Hidden calls give no `detail`, so the source is searched."""
    name, place = _first_mention(units, spec)
    if detail:
        name = printable(shorten(detail.message, 80))
        if detail.frames:
            place = printable(
                shorten(f"{detail.frames[-1].file}, line {detail.frames[-1].line}", 120)
            )
    where = f" ({place})" if place else ""
    if name in spec.banned:
        return f"This problem bans {name}{where}.", "Write that step yourself: it is the exercise."
    allowed = "the standard library and NumPy" if spec.allowed_imports else "the standard library"
    used = f"Imported the ML library {name}" if name else "Used an ML library or a banned function"
    return f"{used}{where}.", f"Write it from scratch. You may use {allowed}."


def _first_mention(units: Units, spec: Spec) -> tuple[str, str]:
    patterns = {name: rf"import.*\b{name}\b|from\s+{name}\b" for name in sorted(ML_LIBRARIES)}
    patterns |= {name: rf"\.{name.rpartition('.')[2]}\b" for name in spec.banned}
    for file, source in units:
        text = source.decode(errors="replace")
        mentioned = {
            name: pattern for name, pattern in patterns.items() if name.rpartition(".")[2] in text
        }
        for number, line in enumerate(text.splitlines(), 1):
            for name, pattern in mentioned.items():
                if re.search(pattern, line.partition("#")[0][:300]):
                    return name, f"{file}, line {number}"
    return "", ""

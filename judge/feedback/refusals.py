"""The message and the hint for a file that is refused: it is invalid, or it breaks a rule."""

import re

from judge.grading.report import LeftOut
from judge.grading.submission import MAX_CODE_BYTES, TOO_MUCH_CODE_HINT, Units
from judge.problem import layout
from judge.problem.spec import Spec
from judge.sandbox.outcome import Detail
from judge.supervisor.details import OVERSIZE
from judge.supervisor.imports import ML_LIBRARIES
from judge.supervisor.wire import NO_LOOPS
from judge.text import printable, shorten

_MAX_NAME = 80
_MAX_PLACE = 120
_MAX_MESSAGE = 600
_MAX_SEARCHED_LINE = 300
_SYNTAX = {
    r"TabError": "Tabs and spaces are mixed in the indentation. Indent with spaces only.",
    r"IndentationError": "Indent each block by four spaces more than the line that opens it.",
    r".*null bytes": "This is UTF-16, or no text at all. Save it as UTF-8.",
    r".*U\+FFFD": "The file is not UTF-8. Save it as UTF-8.",
    r".*invalid (non-printable )?character": (
        "That character came with text pasted from a document or web page. Retype it."
    ),
    r"RecursionError|MemoryError": "The code is nested too deeply. Use simpler statements.",
    r"": "Fix that line, or the one before it.",
}


def invalid_submission(detail: Detail, is_notebook: bool, spec: Spec) -> tuple[str, str]:
    """The message and the hint for code that does not compile, or lacks the function."""
    if detail.type == OVERSIZE:
        module = printable(shorten(detail.message, _MAX_NAME))
        return (
            f"With {module}, there are over {MAX_CODE_BYTES:,} bytes of code.",
            TOO_MUCH_CODE_HINT,
        )
    if detail.type:
        place = (
            f" {detail.frames[0].file}, line {detail.frames[0].line}"
            if detail.frames
            else " the file"
        )
        line = f"{detail.type}: {detail.message}"
        cure = next(cure for pattern, cure in _SYNTAX.items() if re.match(pattern, line))
        return printable(shorten(f"Python cannot compile{place}: {line}", _MAX_MESSAGE)), cure
    missing = detail.message if detail.message in spec.names else spec.names[0]
    if detail.frames:
        place = printable(shorten(f"{detail.frames[0].file}, line {detail.frames[0].line}", 100))
        return (
            f"The last definition of {missing} is a plain value ({place}).",
            f"Delete that line, or define {missing} below it.",
        )
    wanted = f"a function called {missing}" if spec.function else missing
    message = f"The file does not define {wanted}."
    names = [printable(shorten(name, _MAX_NAME)) for name in detail.defined]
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
    place = "in a cell of Python" if is_notebook else "not indented"
    header = f": {spec.signature}" if spec.function else "."
    return message, f"Define it at the top level, {place}{header}"


def rule_violation(
    detail: Detail | None, units: Units, left_out: list[LeftOut], spec: Spec
) -> tuple[str, str]:
    """The message and the hint. Hidden calls give no `detail`, so the source is searched."""
    name, place = _first_mention(units, left_out, spec)
    if detail:
        name = printable(shorten(detail.message, _MAX_NAME))
        # The driver may be what calls a banned class that the student's own inherits from.
        if own := [frame for frame in detail.frames if frame.file != layout.DRIVER]:
            place = printable(shorten(f"{own[-1].file}, line {own[-1].line}", _MAX_PLACE))
    where = f" ({place})" if place else ""
    if spec.no_loops and name == NO_LOOPS:
        cure = "Work on whole arrays instead, with broadcasting, indexing and reductions."
        return f"This problem allows no Python loop over the data{where}.", cure
    if spec.no_loops and not name:
        broken = "Looped over the data, or used a banned function or an ML library"
        return f"{broken}, in a hidden case.", "Look for a loop that only large inputs reach."
    if name in spec.banned:
        return f"This problem bans {name}{where}.", "Write that step yourself: it is the exercise."
    used = f"Imported the ML library {name}" if name else "Used an ML library or a banned function"
    return f"{used}{where}.", f"Write it from scratch. You may use {spec.importable}."


def _first_mention(units: Units, left_out: list[LeftOut], spec: Spec) -> tuple[str, str]:
    forbidden = sorted(ML_LIBRARIES.difference(spec.allowed_imports))
    patterns = {name: rf"import.*\b{name}\b|from\s+{name}\b" for name in forbidden}
    patterns |= {name: rf"\.{name.rpartition('.')[2]}\b" for name in spec.banned}
    for file, source in units:
        text = source.decode(errors="replace")
        mentioned = {
            name: pattern for name, pattern in patterns.items() if name.rpartition(".")[2] in text
        }
        for number, line in enumerate(text.splitlines(), 1):
            for name, pattern in mentioned.items():
                if re.search(pattern, line.partition("#")[0][:_MAX_SEARCHED_LINE]) and not any(
                    each.covers(file, number) for each in left_out
                ):
                    return name, f"{file}, line {number}"
    return "", ""

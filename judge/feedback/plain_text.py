"""A report as lines of text, for the terminal and for feedback files alike."""

import textwrap
from collections.abc import Callable, Iterator

from judge.grading.report import CaseReport, Counterexample, Report, Verdict
from judge.text import printable, shorten
from judge.values.show import show

# Takes a piece of text and its role: "good", "partial", "bad" or "heading".
Paint = Callable[[str, str], str]


def report_text(report: Report, width: int = 80, paint: Paint = lambda text, _: text) -> str:
    return "\n".join(_lines(report, width, paint))


def _lines(report: Report, width: int, paint: Paint) -> Iterator[str]:
    is_partial_pass = report.verdict is Verdict.ACCEPTED and report.scope != "all"
    role = "partial" if is_partial_pass else report.verdict.tone
    yield f"{paint(report.headline, role)}  {report.tally}".rstrip()
    yield from _wrap(report.message, width)
    if report.hint:
        yield from ("", paint("Hint", "heading"), *_wrap(report.hint, width, "  "))
    if example := report.example:
        title = "Smallest failing input" if report.counterexample else "Input"
        yield from ("", paint(title, "heading"), *_call(example, width))
    if report.traceback:
        yield from ("", paint("Where", "heading"), _indent(report.traceback))
    if case := report.printed:
        title = "Your code printed" + ("" if example else f", on sample '{case.name}'")
        yield from ("", paint(printable(title), "heading"), _indent(_head(case.output)))
    if isinstance(example, Counterexample):
        # Never wrapped, so that it can be copied.
        yield from ("", paint("Try it", "heading"), _indent(example.command))
    if lines := report.left_out_briefly:
        yield from ("", paint("Left out as scratch work", "heading"))
        yield from (shorten("  " + line.replace("\n", " "), width) for line in lines)
    python = f", Python {report.python}" if report.python else ""
    confinement = "no sandbox" if report.sandbox == "none" else f"{report.sandbox} sandbox"
    yield from ("", printable(f"{report.problem}: {confinement}{python}"))


def _call(case: CaseReport, width: int) -> Iterator[str]:
    rows = [(name, show(value)) for name, value in (case.args or {}).items()]
    rows += [("expected", show(case.expected))] if case.expected is not None else []
    rows += [("returned", case.returned)] if case.returned is not None else []
    column = max((len(name) for name, _ in rows), default=0)
    for name, value in rows:
        yield from _wrap(value, width, f"  {name:{column}} = ")


def _wrap(text: str, width: int, prefix: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        width,
        initial_indent=prefix,
        subsequent_indent=" " * len(prefix),
        break_on_hyphens=False,
    )


def _head(output: str, limit: int = 20) -> str:
    lines = output.rstrip("\n").split("\n")
    return "\n".join([*lines[:limit], "..."] if len(lines) > limit else lines)


def _indent(text: str) -> str:
    return textwrap.indent(printable(text), "  ")

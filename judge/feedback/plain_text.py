"""A report as lines of text, for the terminal and for feedback files alike."""

import textwrap
from collections.abc import Callable, Iterator

from judge.grading.report import CaseReport, Report, ShownValue, Verdict
from judge.text import count, printable, shorten

# Takes a piece of text and its role: "good", "partial", "bad" or "heading".
Paint = Callable[[str, str], str]
_MAX_PRINTED_LINES = 20


def report_text(report: Report, width: int = 80, paint: Paint = lambda text, _: text) -> str:
    return "\n".join(_lines(report, width, paint))


def _lines(report: Report, width: int, paint: Paint) -> Iterator[str]:
    is_partial_pass = report.verdict is Verdict.ACCEPTED and report.scope != "all"
    role = "partial" if is_partial_pass else report.verdict.tone
    yield f"{paint(report.headline, role)}  {report.tally}".rstrip()
    yield from _wrap(report.message, width)
    if report.hint:
        yield from ("", paint("Hint", "heading"), *_wrap(report.hint, width, "  "))
    if report.shown:
        yield from ("", paint(report.example_title, "heading"))
        column = max(len(value.label) for value in report.shown)
        for value in report.shown:
            yield from _value(value, f"  {value.label:{column}} = ", width, paint)
    if report.traceback:
        yield from ("", paint("Where", "heading"), _indent(report.traceback))
    if case := report.printed:
        yield from ("", paint(printable(report.printed_title), "heading"), _indent(_output(case)))
    # These two are never wrapped, and the code is not indented, so that they can be copied.
    if (example := report.counterexample) and example.python:
        title = "To repeat it in Python, paste this below your code"
        yield from ("", paint(title, "heading"), printable(example.python))
    if example and example.input:
        yield from ("", paint("Try it", "heading"), _indent(example.command))
    if lines := report.left_out_briefly:
        yield from ("", paint("Left out as scratch work", "heading"))
        yield from (shorten("  " + line.replace("\n", " "), width) for line in lines)
    versions = f", {report.versions}" if report.versions else ""
    confinement = "no sandbox" if report.sandbox == "none" else f"{report.sandbox} sandbox"
    yield from ("", printable(f"{report.problem}: {confinement}{versions}"))


def _value(value: ShownValue, lead: str, width: int, paint: Paint) -> Iterator[str]:
    """Wrong cells are pointed at from below, since colour is lost in a file or a pipe."""
    if value.is_prose:
        yield from _wrap(value.lines[0][0][0], width, lead)
        return
    margin = " " * len(lead)
    for number, pieces in enumerate(value.lines):
        line = "".join(paint(text, "bad") if is_marked else text for text, is_marked in pieces)
        yield (margin if number else lead) + line
        pointers = "".join(("^" if is_marked else " ") * len(text) for text, is_marked in pieces)
        if pointers.strip():
            yield margin + paint(pointers.rstrip(), "bad")


def _wrap(text: str, width: int, prefix: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        width,
        initial_indent=prefix,
        subsequent_indent=" " * len(prefix),
        break_on_hyphens=False,
    )


def _output(case: CaseReport) -> str:
    lines = case.output.rstrip("\n").split("\n")
    head, rest = lines[:_MAX_PRINTED_LINES], lines[_MAX_PRINTED_LINES:]
    if case.output_cut:
        head.append("[The output is cut here.]")
    elif rest:
        head.append(f"[The output is cut here: {count(len(rest), 'more line')}.]")
    return "\n".join(head)


def _indent(text: str) -> str:
    return textwrap.indent(printable(text), "  ")

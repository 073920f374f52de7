"""A class's results as a few lines of text."""

import statistics
import textwrap
from collections.abc import Iterator

from judge.classroom import results
from judge.classroom.intake.handin import Roster
from judge.classroom.results import Row, percent
from judge.feedback.plain_text import Paint
from judge.grading.report import Verdict
from judge.text import count, printable, shorten

_MAX_LINES = 8
_WIDTH = 78


def class_text(rows: list[Row], seconds: float, paint: Paint = lambda text, _: text) -> str:
    return "\n".join(_lines(rows, seconds, paint))


def roster_notices(roster: Roster) -> dict[str, list[str]]:
    return {
        "Unplaced files, which were not judged": roster.unplaced,
        "Taken as one student, since the id is the same": [
            ", ".join([handin.students[0].name, *handin.other_names])
            for handin in roster.handins
            if handin.other_names
        ],
    }


def notices_text(notices: dict[str, list[str]], paint: Paint) -> str:
    """Every line is shown, since no file holds them."""
    return "".join(
        paint(printable(heading), "partial") + "".join(map(_item, lines)) + "\n\n"
        for heading, lines in notices.items()
        if lines
    )


def _item(line: str) -> str:
    return "\n  " + printable(line).replace("\n", "\\n")


def _lines(rows: list[Row], seconds: float, paint: Paint) -> Iterator[str]:
    verdicts, scores = results.verdict_counts(rows), results.scores(rows)
    headline = f"{rows[0].report.problem}: {count(len(rows), 'student')} in {seconds:.1f} s"
    mean = f", mean score {percent(statistics.fmean(scores))}" if scores else ""
    yield paint(headline + mean, "heading")
    for verdict, number in verdicts.items():
        yield f"{number:7,}  {paint(verdict.label, verdict.tone)}"
    groups = results.mistake_groups(rows)
    sections = {
        "Mistakes": [
            shorten(
                f"{len(group.rows):5,}  {group.title}: {group.hint or group.typical_message}",
                _WIDTH,
            )
            for group in groups
            if group.rows[0].report.verdict is not Verdict.INVALID_SUBMISSION
        ],
        "Invalid submissions": _reasons(rows, Verdict.INVALID_SUBMISSION),
        "Copies of the reference solution": [row.student for row in rows if row.copies_reference],
        "No score, through no fault of the student's": _reasons(rows, Verdict.JUDGE_ERROR),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", paint(title, "heading"), *_first_few(lines))
    if unfinished := verdicts.get(Verdict.NOT_JUDGED):
        stop = f"Stopped with {count(unfinished, 'student')} left to judge. The rest are kept."
        yield from ("", paint(stop, "partial"))


def _reasons(rows: list[Row], verdict: Verdict) -> list[str]:
    return [f"{row.student}: {row.report.message}" for row in rows if row.report.verdict is verdict]


def _first_few(lines: list[str]) -> Iterator[str]:
    for line in lines[:_MAX_LINES]:
        text = "  " + printable(line)
        yield from textwrap.wrap(text, _WIDTH + 2, subsequent_indent="    ", max_lines=3)
    if len(lines) > _MAX_LINES:
        yield f"  and {len(lines) - _MAX_LINES:,} more"

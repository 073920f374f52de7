"""A class's results as a few lines of text."""

import statistics
import textwrap
from collections.abc import Iterator

from judge.classroom.intake.handin import Roster
from judge.classroom.results import (
    Row,
    StudentResult,
    mistake_groups,
    percent,
    scores,
    verdict_counts,
)
from judge.feedback.plain_text import Paint
from judge.grading.report import Verdict
from judge.problem.assignment import Assignment
from judge.text import count, points_text, printable, shorten

_MAX_LINES = 8
_WIDTH = 78


def class_text(results: list[StudentResult], seconds: float, paint: Paint) -> str:
    size = f"{count(len(results), 'student')} in {seconds:.1f} s"
    by_problem = [list(rows) for rows in zip(*(each.rows for each in results), strict=True)]
    if total := results[0].total:
        points = [
            each.total.points for each in results if each.total and each.total.points is not None
        ]
        mean = (
            f", mean {statistics.fmean(points):.1f} of {total.max_points:g} points"
            if points
            else ""
        )
        lines = [paint(printable(f"{total.title}: {size}{mean}"), "heading")]
        for rows in by_problem:
            lines += ["", *_problem_lines(rows, [], paint)]
    else:
        lines = list(_problem_lines(by_problem[0], [size], paint))
    stopped = (
        any(row.report.verdict is Verdict.NOT_JUDGED for row in each.rows) for each in results
    )
    if unfinished := sum(stopped):
        stop = f"Stopped with {count(unfinished, 'student')} left to judge. The rest are kept."
        lines += ["", paint(stop, "partial")]
    return "\n".join(lines)


def late_notices(results: list[StudentResult], assignment: Assignment) -> dict[str, list[str]]:
    if not assignment.late.penalty_per_day:
        return {}
    untimed = [each for each in results if not each.submitted]
    none_timed = "The download does not say when any work came in."
    return {
        "Late penalties": [
            f"{each.student.name}: {count(total.days_late, 'day')} late, "
            f"{points_text(total.points_before_penalty)} points become {points_text(total.points)}"
            for each in results
            if (total := each.total) and total.penalty
        ],
        "Late by an unknown time, so nothing was deducted": [
            each.student.name for each in untimed if each.late
        ],
        "No late penalty was applied": [none_timed] if len(untimed) == len(results) else [],
    }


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


def _problem_lines(rows: list[Row], facts: list[str], paint: Paint) -> Iterator[str]:
    verdicts = verdict_counts(rows)
    mean = [f"mean score {percent(statistics.fmean(known))}"] if (known := scores(rows)) else []
    headline = ": ".join(filter(None, (rows[0].report.problem, ", ".join(facts + mean))))
    yield paint(printable(headline), "heading")
    for verdict, number in verdicts.items():
        yield f"{number:7,}  {paint(verdict.label, verdict.tone)}"
    groups = mistake_groups(rows)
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


def _reasons(rows: list[Row], verdict: Verdict) -> list[str]:
    return [f"{row.student}: {row.report.message}" for row in rows if row.report.verdict is verdict]


def _first_few(lines: list[str]) -> Iterator[str]:
    for line in lines[:_MAX_LINES]:
        text = "  " + printable(line)
        yield from textwrap.wrap(text, _WIDTH + 2, subsequent_indent="    ", max_lines=3)
    if len(lines) > _MAX_LINES:
        yield f"  and {len(lines) - _MAX_LINES:,} more"

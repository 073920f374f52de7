"""An assignment's report as text: a table of points, then the feedback on what failed."""

import textwrap
from collections.abc import Iterator

from judge.feedback.plain_text import Paint, report_text
from judge.grading.assignment_report import AssignmentReport, ProblemPoints
from judge.grading.report import Report, Verdict
from judge.text import count, points_text, printable


def feedback_text(
    report: Report | AssignmentReport, width: int = 80, paint: Paint = lambda text, _: text
) -> str:
    if isinstance(report, Report):
        return report_text(report, width, paint)
    return assignment_text(report, width, paint)


def assignment_text(
    report: AssignmentReport, width: int = 80, paint: Paint = lambda text, _: text
) -> str:
    lines = [points_table(report, paint)]
    if note := _why_no_total(report):
        lines += ["", *textwrap.wrap(note, width)]
    for each in report.problems:
        if each.verdict.is_failure:
            rule = printable(f"-- {each.problem} ").ljust(width, "-")
            lines += ["", paint(rule, "heading"), answer_text(each, width, paint)]
    return "\n".join(lines)


def points_table(report: AssignmentReport, paint: Paint = lambda text, _: text) -> str:
    return "\n".join([paint(printable(report.title), "heading"), "", *_table(report, paint)])


def answer_text(report: Report, width: int = 80, paint: Paint = lambda text, _: text) -> str:
    """For one answer among others, which must not be listed as its scratch work."""
    return report_text(report.model_copy(update={"left_out": []}), width, paint)


def _table(report: AssignmentReport, paint: Paint) -> Iterator[str]:
    rows = [
        (
            printable(part.problem),
            points_text(part.points),
            part.max_points,
            _remark(part, each, paint),
        )
        for part, each in zip(report.breakdown, report.problems, strict=True)
    ]
    if report.penalty:
        late = f"{count(report.days_late, 'day')} late"
        rows.append(("Penalty", points_text(-report.penalty), 0, late))
    rows.append(("Total", points_text(report.points), report.max_points, ""))
    names, earned = (max(len(str(row[column])) for row in rows) for column in (0, 1))
    most = max(len(points_text(row[2])) for row in rows)
    for name, points, maximum, remark in rows:
        out_of = f"/ {points_text(maximum):>{most}}" if maximum else " " * (most + 2)
        yield f"  {name:{names}}  {points:>{earned}} {out_of}  {remark}".rstrip()


def _remark(part: ProblemPoints, report: Report, paint: Paint) -> str:
    is_partial_pass = report.verdict is Verdict.ACCEPTED and report.scope != "all"
    verdict = paint(report.headline, "partial" if is_partial_pass else report.verdict.tone)
    if part.credit == "all" and report.score and report.verdict.is_failure:
        return f"{verdict}; points only if every case passes"
    return verdict


def _why_no_total(report: AssignmentReport) -> str:
    if report.points is not None:
        return ""
    if any(each.score is None and each.scope == "all" for each in report.problems):
        return "There is no total until every problem has been judged. That is not your fault."
    return "There is no total, because points depend on hidden cases that did not run here."

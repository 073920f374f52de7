"""Gradebooks as tables. An assignment's go through the command line's writers."""

from django.http import HttpResponse
from django.urls import reverse

from judge.classroom.intake.handin import IdType, Student
from judge.classroom.output.gradebooks import canvas_csv, moodle_csv
from judge.classroom.output.results_table import assignment_table as command_line_table
from judge.classroom.output.spreadsheet import Cell
from judge.classroom.results import Grade, Row, StudentResult
from judge.grading.assignment_report import AssignmentReport, ProblemPoints
from judge.grading.report import Report, Verdict
from judge.problem.assignment import total
from judge.problem.catalogue import slug
from judge.text import count, points_text
from judge.web.courses.downloads import ExportTable, attachment
from judge.web.courses.gradebook import Gradebook
from judge.web.courses.models import AssignmentRecord, Course, Member
from judge.web.courses.points import Part, Standing

Graded = list[tuple[Member, Standing]]


def class_table(book: Gradebook) -> ExportTable:
    rows: list[list[Cell]] = [
        [line.student.username, line.solved, *(m.score if m else None for m in line.marks.values())]
        for line in book.lines
    ]
    header = ["student", "solved", *book.problems]
    return ExportTable("grades", header, rows, [line.stale for line in book.lines])


def problem_table(book: Gradebook, problem: str) -> ExportTable:
    best = book.best(problem)
    rows: list[list[Cell]] = [
        [student.username, address, mark.verdict, mark.score, report.mistake if report else None]
        for student, mark, address, report in best
    ]
    stale = [{problem: each.mark.stale} if each.mark.stale else {} for each in best]
    return ExportTable(problem, ["student", "file", "verdict", "score", "mistake"], rows, stale)


def course_table(
    course: Course, assignments: list[AssignmentRecord], lines: list[tuple[Member, list[Standing]]]
) -> ExportTable:
    most = total(each.terms.max_points for each in assignments)
    rows: list[list[Cell]] = [
        [
            *(member.name, member.user.username, _own_id(member), member.email),
            *(total(each.known_points for each in own), most),
            *(each.known_points for each in own),
            ", ".join(each.assignment.title for each in own if each.days_late),
            ", ".join(each.assignment.title for each in own if each.override),
            ", ".join(each.assignment.title for each in own if each.is_copied),
        ]
        for member, own in lines
    ]
    header = ["student", "username", "id", "email", "points", "max_points"]
    header += [*(each.title for each in assignments), "late", "overridden", "copies_reference"]
    stale = [
        {f"{s.assignment.title}, {name}": why for s in own for name, why in s.stale.items()}
        for _, own in lines
    ]
    return ExportTable(_file_name(course.title), header, rows, stale)


def assignment_table(assignment: AssignmentRecord, graded: Graded) -> ExportTable:
    header, shared = command_line_table(
        [_result(*each) for each in graded], assignment.problem_names
    )
    rows = [
        [
            *(*cells, member.user.username),
            own.due.isoformat(timespec="seconds") if own.due and own.is_extended else None,
            own.override.reason if own.override else None,
        ]
        for cells, (member, own) in zip(shared, graded, strict=True)
    ]
    header = [*header, "username", "extended_to", "override_reason"]
    return ExportTable(_file_name(assignment.title), header, rows, [own.stale for _, own in graded])


def platform_file(assignment: AssignmentRecord, graded: Graded, platform: IdType) -> HttpResponse:
    # Any scale will do for an assignment worth nothing, and an override may still give points.
    most = assignment.terms.max_points or 1
    grades = [
        Grade(Student(member.name, number, id_type=platform), points / most, _comment(own))
        for member, own in graded
        if (number := platform_id(member, platform))
        and (points := own.known_points) is not None
        and (own.submitted or own.override or own.is_closed)  # no zero while there is time
    ]
    is_canvas = platform is IdType.CANVAS
    content = canvas_csv(grades, assignment.title, most) if is_canvas else moodle_csv(grades, most)
    stale = sum(len(own.stale) for _, own in graded)
    return attachment(content, f"{_file_name(assignment.title)}-{platform}", "csv", stale)


def platform_id(member: Member, platform: IdType) -> str:
    return _number_on(member, platform) or member.student_id


def has_stand_in_id(member: Member, platform: IdType) -> bool:
    """The platform may know someone else by that number."""
    return bool(member.student_id) and not _number_on(member, platform)


def _number_on(member: Member, platform: IdType) -> str:
    return member.canvas_id if platform is IdType.CANVAS else member.moodle_id


def _own_id(member: Member) -> str:
    return member.student_id or member.canvas_id or member.moodle_id


def _result(member: Member, own: Standing) -> StudentResult:
    terms = own.assignment.terms
    rows = [_row(member, part, bool(own.days_late)) for part in own.parts]
    breakdown = [
        ProblemPoints(
            problem=part.assigned.problem,
            points=None if part.is_unjudged else part.before_penalty,
            max_points=part.assigned.points,
            credit=part.assigned.credit,
        )
        for part in own.parts
    ]
    report = AssignmentReport(
        title=terms.title,
        points=own.known_points,
        max_points=terms.max_points,
        points_before_penalty=total(each.points for each in breakdown),
        days_late=own.days_late,
        breakdown=breakdown,
        problems=[row.report for row in rows],
    )
    return StudentResult(
        Student(member.name, _own_id(member), member.email), rows, report, own.submitted
    )


def _row(member: Member, part: Part, is_late: bool) -> Row:
    best = part.best
    report = Report(
        problem=part.assigned.problem,
        verdict=Verdict(best.verdict) if best and best.verdict else Verdict.NOT_JUDGED,
        score=best.score if best else None,
        sandbox="",
        message="",
    )
    address = reverse("submission", args=[best.pk]) if best else ""
    return Row(member.name, address, report, part.is_copied, late=is_late)


def _comment(own: Standing) -> str:
    lines = []
    for part in own.parts:
        share = f"{points_text(part.points)} of {points_text(part.assigned.points)}"
        late = f", {count(part.days_late, 'day')} late" if part.days_late else ""
        lines.append(f"{part.assigned.problem}: {share}{late}")
    if own.override:
        lines.append(f"Set to {points_text(own.override.points)}: {own.override.reason}")
    return "\n".join(lines)


def _file_name(title: str) -> str:
    return slug(title) or "grades"

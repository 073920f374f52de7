"""The gradebooks of a course and of an assignment, with extensions and overrides."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from judge.classroom.intake.handin import IdType
from judge.problem.assignment import total
from judge.web.access import access
from judge.web.courses import exports, rejudging
from judge.web.courses.forms import ExtensionForm, OverrideForm
from judge.web.courses.gradebook import Gradebook
from judge.web.courses.listing import in_order, page_of_members
from judge.web.courses.marks import stale_submissions
from judge.web.courses.models import AssignmentRecord, Course, Member
from judge.web.courses.points import Standing, standing, standings
from judge.web.courses.problem_results import results_page, stale_context
from judge.web.guards import STAFF, action, in_course, user_of
from judge.web.models import SubmissionRecord
from judge.web.practice.history import history_context


@in_course(STAFF)
def course_grades(request: HttpRequest, course: Course) -> HttpResponse:
    assignments = list(course.assignments.prefetch_related("problems"))
    page = page_of_members(request, course.students())
    context = {
        "course": course,
        "assignments": assignments,
        "max_points": total(each.terms.max_points for each in assignments),
        "page": page,
        "lines": [
            (member, own, total(each.points for each in own), any(each.stale for each in own))
            for member, own in _lines(assignments, list(page))
        ],
    }
    stale = stale_submissions(_submissions(course, assignments))
    return render(request, "course_grades.html", context | stale_context(stale, "submission", ""))


@in_course(STAFF)
def course_file(request: HttpRequest, course: Course, kind: str) -> HttpResponse:
    assignments = list(course.assignments.prefetch_related("problems"))
    lines = _lines(assignments, in_order(course.students()))
    return exports.course_table(course, assignments, lines).download(kind)


@in_course(STAFF)
def assignment_grades(request: HttpRequest, assignment: AssignmentRecord) -> HttpResponse:
    students = list(assignment.course.students())
    page, sent = page_of_members(request, students), _submissions(assignment.course, [assignment])
    copiers = set(sent.filter(copies_reference=True).values_list("student", flat=True))
    context = {
        "course": assignment.course,
        "assignment": assignment,
        "page": page,
        "lines": _graded(assignment, list(page)),
        "copiers": in_order(member for member in students if member.user_id in copiers),
        "without_id": [
            (platform.title(), number)
            for platform in (IdType.CANVAS, IdType.MOODLE)
            if (number := sum(not exports.platform_id(member, platform) for member in students))
        ],
        "with_stand_in_id": [
            platform.title()
            for platform in (IdType.CANVAS, IdType.MOODLE)
            if any(exports.has_stand_in_id(member, platform) for member in students)
        ],
        "rejudge": rejudging.progress(request),
    }
    stale = stale_context(stale_submissions(sent), "submission", "../problems/")
    return render(request, "assignment_grades.html", context | stale)


@in_course(STAFF)
def assignment_file(request: HttpRequest, assignment: AssignmentRecord, kind: str) -> HttpResponse:
    graded = _graded(assignment, in_order(assignment.course.students()))
    if kind in (IdType.CANVAS, IdType.MOODLE):
        return exports.platform_file(assignment, graded, IdType(kind))
    return exports.assignment_table(assignment, graded).download(kind)


@in_course(STAFF)
def results(request: HttpRequest, assignment: AssignmentRecord, name: str) -> HttpResponse:
    if name not in assignment.problem_names:
        raise Http404
    students = [member.user for member in assignment.course.students()]
    sent = SubmissionRecord.objects.filter(assignment=assignment, problem=name)
    return results_page(request, name, Gradebook(students, [name], sent), assignment)


@action
@in_course(STAFF)
def rejudge(request: HttpRequest, assignment: AssignmentRecord, name: str = "") -> HttpResponse:
    served = [each for each in assignment.problem_names if each in access(request).entries]
    if name and name not in served:
        raise Http404
    sent = _submissions(assignment.course, [assignment])
    return rejudging.start(request, sent, [name] if name else served)


@in_course(STAFF)
def student(request: HttpRequest, assignment: AssignmentRecord, number: int) -> HttpResponse:
    """One student's work, and the forms that make exceptions for them."""
    member = get_object_or_404(assignment.course.students(), pk=number)
    own, sent = standing(assignment, member.user_id), request.POST.get("form")
    extension = ExtensionForm(own, request.POST if sent == "extension" else None)
    override = OverrideForm(own, request.POST if sent == "override" else None)
    for form in (extension, override):
        if form.is_valid():
            messages.success(request, form.save(member.user, author=user_of(request)))
            return redirect(request.path)
    submissions = SubmissionRecord.objects.filter(assignment=assignment)
    context = {
        "course": assignment.course,
        "assignment": assignment,
        "member": member,
        "standing": own,
        "extension": extension,
        "override": override,
    }
    history = history_context(request, member.user, submissions)
    return render(request, "student_grade.html", context | history)


def _submissions(course: Course, assignments: list[AssignmentRecord]) -> QuerySet[SubmissionRecord]:
    students = course.students().values("user")
    return SubmissionRecord.objects.filter(assignment__in=assignments, student__in=students)


def _graded(assignment: AssignmentRecord, members: list[Member]) -> exports.Graded:
    return [(member, own) for member, [own] in _lines([assignment], members)]


def _lines(
    assignments: list[AssignmentRecord], members: list[Member]
) -> list[tuple[Member, list[Standing]]]:
    columns = [standings(each, [member.user_id for member in members]) for each in assignments]
    return [(member, [column[member.user_id] for column in columns]) for member in members]

"""Setting an assignment, reading it, and handing in a notebook for it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from judge.text import listed
from judge.web.access import access
from judge.web.courses.assignment_form import AssignmentForm, read_assignment
from judge.web.courses.models import AssignmentRecord, Course, Role
from judge.web.courses.points import standing
from judge.web.guards import EVERYONE, INSTRUCTORS, action, in_course, user_of
from judge.web.models import SubmissionRecord
from judge.web.practice import intake, uploads
from judge.web.queue import table

_EMPTY_ROW = {"problem": "", "points": 10, "credit": "share"}


@in_course(INSTRUCTORS)
def new(request: HttpRequest, course: Course) -> HttpResponse:
    return _form_page(request, AssignmentRecord(course=course))


@in_course(INSTRUCTORS)
def edit(request: HttpRequest, assignment: AssignmentRecord) -> HttpResponse:
    return _form_page(request, assignment)


def _form_page(request: HttpRequest, record: AssignmentRecord) -> HttpResponse:
    """A file only fills the form, so that its problems cannot open before a time is chosen."""
    offered, loaded, complaint = access(request).entries, None, ""
    is_loading = request.POST.get("form") == "file"
    if is_loading:
        try:
            loaded = read_assignment(request.FILES.get("file"), offered)
        except ValidationError as error:
            complaint = error.messages[0]
    typed = request.POST if request.method == "POST" and not is_loading else None
    form = AssignmentForm(record, offered, typed, loaded)
    if form.is_valid():
        messages.success(request, "The assignment is saved.")
        return redirect(form.save())
    context = {
        "course": record.course,
        "assignment": record if record.pk else None,
        "form": form,
        "rows": [*form.rows, _EMPTY_ROW],
        "is_loaded": bool(loaded),
        "complaint": complaint,
    }
    return render(request, "assignment_form.html", context)


@action
@in_course(INSTRUCTORS)
def delete(request: HttpRequest, assignment: AssignmentRecord) -> HttpResponse:
    sent = SubmissionRecord.objects.filter(assignment=assignment)
    if sent.exists() or assignment.overrides.exists():
        raise PermissionDenied("This assignment has marks, so it stays. Set its points to 0.")
    assignment.delete()
    messages.success(request, f"{assignment.title} is deleted.")
    return redirect(assignment.course)


@in_course(EVERYONE)
def show(request: HttpRequest, assignment: AssignmentRecord) -> HttpResponse:
    context = {
        "course": assignment.course,
        "assignment": assignment,
        "standing": standing(assignment, user_of(request).pk),
    }
    return render(request, "assignment.html", context)


@action
@in_course(EVERYONE)
def hand_in(request: HttpRequest, assignment: AssignmentRecord) -> HttpResponse:
    """One file for several problems. It uses no attempt at a problem that it does not answer."""
    seen = access(request)
    if seen.roles[assignment.course_id] != Role.STUDENT:
        raise PermissionDenied("Only students hand in. Try a problem on its own page.")
    try:
        with intake.turn() as received:
            work = SubmissionRecord(student=user_of(request), assignment=assignment)
            work.created, work.code = received, uploads.code_in(request.FILES.get("file"))
            _queue_answers(request, assignment, work)
    except intake.Refusal as refusal:
        messages.warning(request, f"{refusal} Nothing was handed in.")
    table.queued.send(None)
    return redirect(assignment)


def _queue_answers(
    request: HttpRequest, assignment: AssignmentRecord, work: SubmissionRecord
) -> None:
    seen, own = access(request), standing(assignment, work.student_id)
    if own.is_closed_at(work.created):
        raise intake.Refusal(403, "This assignment has closed.")
    names = [name for name in assignment.problem_names if name in seen.entries]
    answered = [name for name in names if uploads.answers(work.code, seen.version_or_404(name))]
    if not answered:
        raise intake.Refusal(422, "The file answers none of these problems.")
    sent = [name for name in answered if own.has_attempts_left(name)]
    intake.take(request, work, sent or answered)  # which refuses, if no attempt is left at all
    messages.success(request, f"Received for {listed(sent)}.")
    if unanswered := [name for name in names if name not in answered]:
        messages.warning(request, f"The file has no answer to {listed(unanswered)}.")
    if used_up := [name for name in answered if name not in sent]:
        messages.warning(request, f"You have no attempt left at {listed(used_up)}.")

"""A course's people: the roster, the staff, and each student's account."""

from django.contrib import messages
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from judge.text import count, shorten
from judge.web.access import access
from judge.web.accounts import throttle, users
from judge.web.courses.course_pages import origin
from judge.web.courses.downloads import ExportTable
from judge.web.courses.enrolment import enrol
from judge.web.courses.forms import MemberForm, StaffForm
from judge.web.courses.listing import in_order, page_of_members
from judge.web.courses.models import Course, Member, Role
from judge.web.courses.roster import read_roster
from judge.web.guards import INSTRUCTORS, STAFF, action, in_course

_MAX_NAMES_SHOWN = 500  # characters


@in_course(STAFF)
def people(request: HttpRequest, course: Course) -> HttpResponse:
    context = {
        "course": course,
        "staff": in_order(course.members.exclude(role=Role.STUDENT).select_related("user")),
        "page": page_of_members(request, course.students()),
        "invited": _invited(course).count(),
    }
    return render(request, "people.html", context)


@action
@in_course(INSTRUCTORS)
def upload_roster(request: HttpRequest, course: Course) -> HttpResponse:
    file = request.FILES.get("file")
    try:
        done = enrol(course, read_roster(file.read() if file else b""))
    except ValidationError as error:
        messages.warning(request, f"{error.messages[0]} Nothing was changed.")
        return redirect("people", course.pk)
    added = count(done.new_accounts + len(done.existing_accounts), "student")
    messages.success(request, f"Added {added}, and updated {done.updated:,}.")
    if names := shorten(", ".join(done.existing_accounts), _MAX_NAMES_SHOWN):
        messages.warning(request, f"These accounts existed. Check that they are theirs: {names}")
    return redirect("people", course.pk)


@in_course(INSTRUCTORS)
def invitations(request: HttpRequest, course: Course) -> HttpResponse:
    rows = [
        (each.name, each.user.username, each.email, origin(request) + users.invitation(each.user))
        for each in in_order(_invited(course))
    ]
    return ExportTable("invitations", ("student", "username", "email", "link"), rows).download(
        "csv"
    )


@action
@in_course(INSTRUCTORS)
def add_staff(request: HttpRequest, course: Course) -> HttpResponse:
    if not (form := StaffForm(request.POST)).is_valid():
        messages.warning(request, str(next(iter(form.errors.values()))[0]))
    elif (user := form.cleaned_data["username"]) == request.user:
        messages.warning(request, "You cannot change your own role.")
    elif not user.has_usable_password():  # whoever holds its invitation could walk in
        messages.warning(request, f"{user.username} must choose a password first.")
    else:
        role = form.cleaned_data["role"]
        course.members.update_or_create(user=user, defaults={"role": role})
        messages.success(request, f"{user.username} is now an {role}.")
    return redirect("people", course.pk)


@in_course(STAFF)
def member(request: HttpRequest, course: Course, number: int) -> HttpResponse:
    found = _member(request, course, number)
    form = MemberForm(request.POST or None, instance=found)
    if form.is_valid():
        messages.success(request, "The details are saved.")
        return redirect(form.save())
    context = {
        "course": course,
        "member": found,
        "form": form,
        "may_manage": access(request).may_manage(found.user),
    }
    return render(request, "member.html", context)


@action
@in_course(STAFF)
def change_account(request: HttpRequest, course: Course, number: int) -> HttpResponse:
    found = _member(request, course, number)
    if not access(request).may_manage(found.user):
        raise PermissionDenied("This account is an instructor's, or is or was in another course.")
    try:
        if "password" in request.POST:
            users.save_account(found.user, request.POST["password"], is_instructor=None)
            messages.success(request, "The password is set, and any lock-out is lifted.")
        else:
            users.rename(found.user, request.POST.get("username", "").strip())
            messages.success(request, f"They now log in as {found.user.username}.")
    except ValidationError as error:
        messages.warning(request, " ".join(error.messages))
    return redirect(found)


@action
@in_course(STAFF)
def unlock(request: HttpRequest, course: Course, number: int) -> HttpResponse:
    found = _member(request, course, number)
    throttle.unlock(found.user.username)
    messages.success(request, "Any lock-out is lifted.")
    return redirect(found)


@action
@in_course(STAFF)
def remove(request: HttpRequest, course: Course, number: int) -> HttpResponse:
    found = _member(request, course, number)
    if found.user == request.user:
        raise PermissionDenied("You cannot remove yourself. Ask another instructor.")
    found.delete()
    messages.success(request, f"{found.name} is removed. Their work is kept, should they return.")
    return redirect("people", course.pk)


def _member(request: HttpRequest, course: Course, number: int) -> Member:
    found = get_object_or_404(course.members.select_related("user"), pk=number)
    if found.role != Role.STUDENT and access(request).roles[course.pk] != Role.INSTRUCTOR:
        raise PermissionDenied("Only an instructor changes the staff.")
    return found


def _invited(course: Course) -> QuerySet[Member]:
    """Those with no password yet. Only the course that enrolled them first may invite them."""
    earlier = Member.objects.filter(user=OuterRef("user"), pk__lt=OuterRef("pk"))
    waiting = course.students().filter(user__password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return waiting.filter(~Exists(earlier))

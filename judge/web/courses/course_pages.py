"""Making a course, joining one, and its front page."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from judge.problem.assignment import total
from judge.text import count
from judge.web.access import access, kept_for_assignments
from judge.web.courses.forms import CourseForm
from judge.web.courses.models import Course, Role, new_join_token
from judge.web.courses.points import standing
from judge.web.guards import EVERYONE, INSTRUCTORS, action, in_course, user_of


@login_required
def courses(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), CourseForm(request.POST or None)
    if form.is_bound and not user.is_staff:
        raise PermissionDenied("Only instructors make courses.")
    if form.is_valid():
        kept = kept_for_assignments()
        with transaction.atomic():
            course = form.save()
            course.members.create(user=user, role=Role.INSTRUCTOR)
        if hidden := kept_for_assignments() - kept:
            own = count(len(hidden), "problem")
            cure = "Assign a problem, or open it for practice on its page."
            messages.warning(request, f"Students no longer see {own} of your own. {cure}")
        return redirect(course)
    memberships = user.memberships.select_related("course").order_by("-course")
    return render(request, "courses.html", {"memberships": memberships, "form": form})


@in_course(EVERYONE)
def show(request: HttpRequest, course: Course) -> HttpResponse:
    if course.pk in access(request).teaches:
        context = {
            "course": course,
            "assignments": course.assignments.prefetch_related("problems"),
            "size": course.students().count(),
            "origin": origin(request),
        }
        return render(request, "course_staff.html", context)
    opened = access(request).opened_assignments().filter(course=course).prefetch_related("problems")
    own = [standing(each, user_of(request).pk) for each in opened]
    context = {
        "course": course,
        "standings": own,
        "points": total(each.points for each in own),
        "max_points": total(each.terms.max_points for each in opened),
    }
    return render(request, "course.html", context)


@action
@in_course(INSTRUCTORS)
def rename(request: HttpRequest, course: Course) -> HttpResponse:
    if (form := CourseForm(request.POST, instance=course)).is_valid():
        form.save()
    else:
        messages.warning(request, "A course needs a title, of 200 characters at most.")
    return redirect(course)


@action
@in_course(INSTRUCTORS)
def new_link(request: HttpRequest, course: Course) -> HttpResponse:
    course.join_token = new_join_token()
    course.save(update_fields=["join_token"])
    messages.success(request, "The course has a new link, and the old one no longer works.")
    return redirect(course)


def join(request: HttpRequest, token: str) -> HttpResponse:
    """It takes a press, since joining shows the student's practice to the instructors."""
    course = get_object_or_404(Course, join_token=token)
    if request.method == "POST" and request.user.is_authenticated:
        course.members.get_or_create(user=request.user)
    elif course.pk not in access(request).roles:
        return render(request, "join.html", {"joining": course})
    return redirect(course)


def origin(request: HttpRequest) -> str:
    """For links that are sent to students."""
    return str(settings.JUDGE.url or request.build_absolute_uri("/")).rstrip("/")

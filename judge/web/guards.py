"""What a view requires of a request. To an outsider, a course's pages do not exist."""

import functools
from collections.abc import Callable
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from judge.web.access import access
from judge.web.courses.models import AssignmentRecord, Course, Role

View = Callable[..., HttpResponse]

EVERYONE = tuple(Role)
STAFF = (Role.INSTRUCTOR, Role.ASSISTANT)
INSTRUCTORS = (Role.INSTRUCTOR,)


def user_of(request: HttpRequest) -> User:
    """For a view behind one of these guards."""
    assert request.user.is_authenticated
    return request.user


def action(view: View) -> View:
    """A form's target. A log-in returns here with a GET, which leads up to the form's page."""

    @functools.wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return view(request, **arguments) if request.method == "POST" else redirect("../")

    return guarded


def for_instructors(view: View) -> View:
    @login_required
    @functools.wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_staff:
            raise PermissionDenied("This page is for instructors.")
        return view(request, **arguments)

    return guarded


def in_course(roles: tuple[Role, ...]) -> Callable[[View], View]:
    """The view is given the `course` or the `assignment` whose number is in its address."""

    def decorate(view: View) -> View:
        @login_required
        @functools.wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            known = access(request).roles
            if "assignment" in arguments:
                own = AssignmentRecord.objects.filter(course__in=known).select_related("course")
                found = arguments["assignment"] = get_object_or_404(own, pk=arguments["assignment"])
                role = known[found.course_id]
                if role == Role.STUDENT and not found.has_opened:
                    raise Http404
            elif role := known.get(arguments["course"], ""):
                arguments["course"] = Course.objects.get(pk=arguments["course"])
            else:
                raise Http404
            if role not in roles:
                whom = "staff" if Role.ASSISTANT in roles else "instructors"
                raise PermissionDenied(f"This page is for the course's {whom}.")
            return view(request, **arguments)

        return guarded

    return decorate

"""Refusals: a page for a browser, and a sentence for the editor's requests."""

import logging

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from judge.errors import ProblemError
from judge.web.security import is_from_elsewhere

_WRONG_ADDRESS = (
    "This form was sent from an address that the site does not know as its own. If the site is "
    "behind a proxy, as in Codespaces, start it with `judge serve --url ADDRESS`, giving the "
    "address at which the browser opens it. Reload the page with the form afterwards."
)

_LOG_IN = "You are logged out. Log in again: your code is kept in this browser."
_OPEN_FORMS = ("log-in", "log-out", "sign-up", "invitation")

log = logging.getLogger(__name__)


def refuse(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if not _wants_page(request):
        return HttpResponse(message, "text/plain; charset=utf-8", status)
    context = {"title": title, "message": message}
    if status in (400, 500):  # the session and the database may be out of reach
        return HttpResponse(render_to_string("error.html", context), status=status)
    return render(request, "error.html", context, status=status)


def log_in_first(request: HttpRequest) -> HttpResponse:
    if _wants_page(request):
        return redirect_to_login(request.get_full_path())
    return refuse(request, 401, "Log in", _LOG_IN)


def _wants_page(request: HttpRequest) -> bool:
    return "text/html" in request.headers.get("Accept", "")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return HttpResponse("That is too large.", "text/plain; charset=utf-8", 413)
    message = "The site could not read this request."
    if isinstance(exception, DisallowedHost):
        message = "The site does not answer to this name. Give its address to judge serve --url."
    return refuse(request, 400, "Bad request", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "Not allowed", str(exception))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    if is_from_elsewhere(request):
        return refuse(request, 403, "Wrong address", _WRONG_ADDRESS)
    match = request.resolver_match
    if not request.user.is_authenticated and match and match.url_name not in _OPEN_FORMS:
        return log_in_first(request)  # the token went with the log-in
    message = "That page was out of date, or cookies are off. Reload the page with the form."
    return refuse(request, 403, "Try again", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 404, "Not found", "There is no such page, or it is someone else's.")


def server_error(request: HttpRequest) -> HttpResponse:
    message = "The site failed. This is not your fault: try again in a moment."
    return refuse(request, 500, "Something went wrong", message)


class BrokenProblemMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, ProblemError):
            return None
        log.error("%s", error)
        # The cause may quote a hidden case.
        cause = str(error) if request.user.is_staff else "Tell your instructor."
        return refuse(request, 503, "Out of order", f"This problem's files are broken. {cause}")

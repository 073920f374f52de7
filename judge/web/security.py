"""Headers that Django does not set or check by itself."""

import secrets
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

# The nonce is for the one style sheet that CodeMirror writes into the page.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{}'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        nonce = request.META["judge_nonce"] = secrets.token_urlsafe(16)
        response = get_response(request)
        response["Content-Security-Policy"] = _POLICY.format(nonce)
        # Lab computers are shared: the Back button must not show the last student's code.
        response["Cache-Control"] = "no-store"
        return response

    return middleware


def is_from_elsewhere(request: HttpRequest) -> bool:
    """Whether a browser sent this from a page at an address that the site does not know as its."""
    own = f"{request.scheme}://{request.get_host()}"
    return request.headers.get("Origin", own) not in (own, *settings.CSRF_TRUSTED_ORIGINS)

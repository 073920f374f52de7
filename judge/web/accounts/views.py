"""Signing up, logging in and changing a password."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, PasswordChangeView, RedirectURLMixin
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse_lazy
from django.views.generic import FormView

from judge.web.accounts import throttle
from judge.web.accounts.forms import LogInForm, SignUpForm
from judge.web.errors import refuse


def sign_up_context(request: HttpRequest) -> dict[str, bool]:
    return {"can_sign_up": settings.JUDGE.sign_up}


class LogIn(LoginView):
    form_class = LogInForm
    template_name = "log_in.html"

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code = 429
        return response


class SignUp(RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "sign_up.html"
    next_page = "catalogue"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.JUDGE.sign_up:
            raise PermissionDenied("Sign-up is closed. Ask your instructor for an account.")
        if request.method not in ("GET", "HEAD"):
            try:
                throttle.count_attempt(request)
            except throttle.Throttled as refusal:
                return refuse(request, 429, "Too many tries", str(refusal))
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            login(self.request, form.save())
        except IntegrityError:  # a double click
            form.add_error("username", "This name has just been taken. If it was by you, log in.")
            return self.form_invalid(form)
        return super().form_valid(form)


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "password.html"
    success_url = reverse_lazy("catalogue")
    success_message = "Your password has been changed."

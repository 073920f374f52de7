"""Signing up, logging in and changing a password."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login, logout
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import (
    LoginView,
    PasswordChangeView,
    PasswordResetConfirmView,
    RedirectURLMixin,
)
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy
from django.views.decorators.csrf import csrf_exempt
from django.views.generic import FormView

from judge.web.accounts import throttle
from judge.web.accounts.forms import LogInForm, SignUpForm
from judge.web.accounts.hashing import HashingView
from judge.web.errors import refuse, stale_form
from judge.web.security import is_from_elsewhere


def sign_up_context(request: HttpRequest) -> dict[str, bool]:
    return {"can_sign_up": settings.JUDGE.sign_up}


class LogIn(HashingView, LoginView):
    form_class = LogInForm
    template_name = "log_in.html"

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_invalid(form)
        if form.has_error(NON_FIELD_ERRORS, "throttled"):
            response.status_code = 429
        return response


class SignUp(HashingView, RedirectURLMixin, FormView):  # type: ignore[type-arg]
    form_class = SignUpForm
    template_name = "sign_up.html"
    next_page = "catalogue"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.JUDGE.sign_up:
            if request.method == "GET" and request.user.is_authenticated:  # back from logging in
                return redirect(self.get_success_url())
            raise PermissionDenied("Sign-up is closed. Ask your instructor for an account.")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        try:
            throttle.count_sign_up(self.request)
        except throttle.Throttled as refusal:
            return refuse(self.request, 429, "Too many tries", str(refusal))
        if not form.has_join_code():
            form.add_error("join_code", "That is not the join code. Ask your instructor for it.")
            return self.form_invalid(form)
        user = form.save(commit=False)  # hashing is slow, so it stays out of the transaction
        try:
            with transaction.atomic():
                user.save()
        except IntegrityError:  # a double click
            form.add_error("username", "This name has just been taken. If it was by you, log in.")
            return self.form_invalid(form)
        login(self.request, user)
        return super().form_valid(form)


@csrf_exempt
def log_out(request: HttpRequest) -> HttpResponse:
    """Each log-in replaces the CSRF token, and an older tab must still be able to log out.

    A browser says where any form was sent from, which is enough to refuse another site's.
    """
    if request.method == "POST":
        if is_from_elsewhere(request):
            return stale_form(request)
        logout(request)
    return redirect("catalogue")


class AcceptInvitation(PasswordResetConfirmView):
    template_name = "invitation.html"
    post_reset_login = True
    success_url = reverse_lazy("courses")


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "password.html"
    success_url = reverse_lazy("catalogue")
    success_message = "Your password has been changed."

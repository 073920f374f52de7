"""What people type, checked."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.utils.crypto import constant_time_compare

from judge.web.accounts import throttle


class LogInForm(AuthenticationForm):
    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        assert self.request
        username = self.cleaned_data["username"]
        try:
            throttle.count_attempt(self.request, username)
        except throttle.Throttled as refusal:
            raise forms.ValidationError(str(refusal), code="throttled") from refusal
        cleaned = super().clean()
        throttle.forgive(self.request, username)
        return cleaned


class SignUpForm(UserCreationForm):  # type: ignore[type-arg]
    join_code = forms.CharField(help_text="Your instructor has it.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "Letters, digits and @ . + - _"
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["password2"].help_text = ""
        self.fields["password2"].label = "Password again"
        if not settings.JUDGE.join_code:
            del self.fields["join_code"]

    def clean_join_code(self) -> None:
        if not constant_time_compare(self.cleaned_data["join_code"], settings.JUDGE.join_code):
            raise forms.ValidationError("That is not the join code. Ask your instructor for it.")


def save_account(username: str, password: str, is_instructor: bool | None) -> User:
    """Create an account, or give one a new password. Raises `ValidationError`."""
    username = User.normalize_username(username)
    user = User.objects.filter(username__iexact=username).first() or User(username=username)
    user.full_clean(exclude=["password"])
    validate_password(password, user)
    user.set_password(password)
    if is_instructor is not None:
        user.is_staff = is_instructor
    user.save()
    return user

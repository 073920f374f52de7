"""The forms for logging in and signing up."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.utils.crypto import constant_time_compare

from judge.web.accounts import throttle
from judge.web.accounts.names import fold
from judge.web.accounts.users import spellings


class LogInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password do not match. The password is case-sensitive."
    }

    def clean_username(self) -> str:
        """The account's own spelling."""
        typed = self.cleaned_data["username"]
        found = spellings(typed)
        if len(found) > 1:
            raise forms.ValidationError(
                "Several accounts have this name. Type yours with the capitals that you chose."
            )
        return found[0] if found else fold(typed)

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        assert self.request
        username = self.cleaned_data["username"]
        try:
            throttle.count_log_in(self.request, username)
        except throttle.Throttled as refusal:
            raise forms.ValidationError(str(refusal), code="throttled") from refusal
        cleaned = super().clean()
        throttle.forget_failures(self.request, username)
        return cleaned


class SignUpForm(BaseUserCreationForm):  # type: ignore[type-arg]
    join_code = forms.CharField(help_text="Your instructor has it.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = "Letters, digits and @ . + - _"
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        self.fields["password2"].help_text = ""
        self.fields["password2"].label = "Password again"
        if not settings.JUDGE.join_code:
            del self.fields["join_code"]

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if spellings(username):
            raise forms.ValidationError("An account with that name already exists.")
        return username

    def has_join_code(self) -> bool:
        """Apart from validation, so that only a guess that has been counted gets an answer."""
        given = self.cleaned_data.get("join_code", "")
        return constant_time_compare(given, settings.JUDGE.join_code)

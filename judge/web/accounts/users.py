"""Finding an account by its name, and changing one."""

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from judge.web.accounts import throttle
from judge.web.accounts.names import fold
from judge.web.models import FoldedName


def spellings(name: str) -> list[str]:
    """The names of the accounts that `name` could mean. The exact spelling rules out the rest."""
    name = User.normalize_username(name)
    alike = User.objects.filter(folded_name__text=fold(name)).order_by("pk")
    found = list(alike.values_list("username", flat=True))
    return [name] if name in found else found


def account_named(name: str) -> User:
    """The account spelled exactly so, or a new one that is not yet saved.

    Raises `ValidationError`.
    """
    name = User.normalize_username(name)
    user = User.objects.filter(username=name).first()
    if user:
        return user
    user = User(username=name)
    user.full_clean(exclude=["password"])
    if others := spellings(name):
        raise ValidationError(
            f"'{name}' differs only in case from the existing account '{others[0]}'. Nothing was "
            "changed. To change that account, spell it so. For someone else, choose another name."
        )
    return user


def save_account(user: User, password: str, is_instructor: bool | None) -> None:
    """A new password also lifts a lock-out. Raises `ValidationError`."""
    validate_password(password, user)
    user.set_password(password)
    if is_instructor is not None:
        user.is_staff = is_instructor
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError as error:
        raise ValidationError(f"Someone has just taken the name '{user.username}'.") from error
    throttle.unlock(user.username)


def rename(user: User, name: str) -> None:
    """Raises `ValidationError`."""
    old, user.username = user.username, User.normalize_username(name)
    user.clean_fields()
    text, taken = fold(user.username), f"Another account is called '{user.username}'."
    try:
        with transaction.atomic():
            user.save(update_fields=["username"])
            if text != fold(old):
                FoldedName.objects.filter(user=user).update(text=text, namesakes=0)
                if FoldedName.objects.filter(text=text).count() > 1:
                    raise ValidationError(taken)
    except IntegrityError as error:
        raise ValidationError(taken) from error


def invitation(user: User) -> str:
    """The address at which they choose a password. It stops working once they have."""
    number = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("invitation", args=[number, default_token_generator.make_token(user)])

"""Finding an account by its name, and saving one."""

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from judge.web.accounts import throttle
from judge.web.accounts.names import fold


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

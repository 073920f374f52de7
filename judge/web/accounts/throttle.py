"""Limits on how often one person may ask."""

from datetime import timedelta

from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone

from judge.web.models import LogInAttempt

_ATTEMPT_MINUTES = 5
_MAX_ATTEMPTS_AT_NAME_FROM_ADDRESS = 5
_MAX_ATTEMPTS_AT_NAME = 50  # higher, so that one stranger cannot lock a student out
_MAX_ATTEMPTS_FROM_ADDRESS = 300  # a whole class may share one address


class Throttled(Exception):
    """The message is for the person refused."""


def count_attempt(request: HttpRequest, username: str = "") -> None:
    """Count a try before it is checked, so that many at once cannot slip past the limit."""
    address, username = _address(request), username[:150]
    this = LogInAttempt.objects.create(address=address, username=username)
    here, at_name = Q(address=address), Q(username=username) & ~Q(username="")
    recent = LogInAttempt.objects.filter(
        created__gt=this.created - timedelta(minutes=_ATTEMPT_MINUTES)
    )
    counts = recent.aggregate(
        both=Count("pk", filter=here & at_name),
        at_name=Count("pk", filter=at_name),
        here=Count("pk", filter=here),
    )
    if (
        counts["both"] > _MAX_ATTEMPTS_AT_NAME_FROM_ADDRESS
        or counts["at_name"] > _MAX_ATTEMPTS_AT_NAME
        or counts["here"] > _MAX_ATTEMPTS_FROM_ADDRESS
    ):
        this.delete()
        raise Throttled(f"Too many tries. Wait {_ATTEMPT_MINUTES} minutes and try again.")


def forgive(request: HttpRequest, username: str) -> None:
    LogInAttempt.objects.filter(address=_address(request), username=username).delete()


def forget_old_attempts() -> None:
    LogInAttempt.objects.filter(
        created__lt=timezone.now() - timedelta(minutes=_ATTEMPT_MINUTES)
    ).delete()


def _address(request: HttpRequest) -> str:
    return str(request.META["REMOTE_ADDR"])[:64]

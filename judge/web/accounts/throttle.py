"""Limits on guessing passwords and join codes, and on making accounts.

An attempt is counted before it is checked, so that many at once cannot slip past a limit.
A whole class may share one address, so what others do from there never closes every account.
"""

from datetime import timedelta

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from judge.web.models import LogInAttempt

_MINUTES = 5
_MAX_AT_NAME = 50  # high, so that one stranger cannot lock a student out
_MAX_AT_NAME_FROM_ADDRESS = 5
_MAX_AT_NAME_FROM_BUSY_ADDRESS = 2
_BUSY_ADDRESS = 300  # wrong passwords, for any names
_MAX_SIGN_UPS_FROM_ADDRESS = 300
_SIGN_UP = ""  # in place of a name

_TOO_MANY = f"Too many tries. Wait {_MINUTES} minutes and try again."


class Throttled(Exception):
    """The message is for the person refused."""


def count_log_in(request: HttpRequest, username: str) -> None:
    this = LogInAttempt.objects.create(address=_address(request), username=username[:150])
    here, at_name = Q(address=this.address), Q(username=this.username)
    log_ins = _around(this).exclude(username=_SIGN_UP)
    counts = log_ins.aggregate(
        both=Count("pk", filter=here & at_name),
        at_name=Count("pk", filter=at_name),
        here=Count("pk", filter=here),
    )
    is_busy = counts["here"] > _BUSY_ADDRESS
    allowed = _MAX_AT_NAME_FROM_BUSY_ADDRESS if is_busy else _MAX_AT_NAME_FROM_ADDRESS
    if counts["both"] > allowed or counts["at_name"] > _MAX_AT_NAME:
        this.delete()
        raise Throttled(_TOO_MANY)


def count_sign_up(request: HttpRequest) -> None:
    this = LogInAttempt.objects.create(address=_address(request), username=_SIGN_UP)
    sign_ups = _around(this).filter(address=this.address, username=_SIGN_UP)
    if sign_ups.count() > _MAX_SIGN_UPS_FROM_ADDRESS:
        this.delete()
        raise Throttled(_TOO_MANY)


def forget_failures(request: HttpRequest, username: str) -> None:
    LogInAttempt.objects.filter(address=_address(request), username=username).delete()


def unlock(username: str) -> None:
    LogInAttempt.objects.filter(username=username).delete()


def forget_old_attempts() -> None:
    LogInAttempt.objects.filter(created__lt=timezone.now() - timedelta(minutes=_MINUTES)).delete()


def _around(attempt: LogInAttempt) -> QuerySet[LogInAttempt]:
    return LogInAttempt.objects.filter(created__gt=attempt.created - timedelta(minutes=_MINUTES))


def _address(request: HttpRequest) -> str:
    return str(request.META["REMOTE_ADDR"])[:64]

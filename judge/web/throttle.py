"""Limits on how often one person may ask."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone

from judge.web.models import Knock, State, Submission

MAX_UNFINISHED = 3
MAX_PER_MINUTE = 30

_KNOCK_MINUTES = 5
_MAX_KNOCKS_AT_NAME_FROM_ADDRESS = 5
_MAX_KNOCKS_AT_NAME = 50  # higher, so that one stranger cannot lock a student out
_MAX_KNOCKS_FROM_ADDRESS = 300  # a whole class may share one address


class Throttled(Exception):
    """The message is for the person refused."""


def admit_submission(student: User) -> None:
    minute_ago = timezone.now() - timedelta(minutes=1)
    is_unfinished = Q(is_rejudge=False) & ~Q(state=State.DONE)
    counted = Submission.objects.filter(Q(created__gt=minute_ago) | is_unfinished, student=student)
    rows = list(counted.values_list("created", "state", "is_rejudge"))
    if sum(state != State.DONE and not again for _, state, again in rows) >= MAX_UNFINISHED:
        raise Throttled(
            f"You already have {MAX_UNFINISHED} runs or submissions waiting. "
            "Try again when one has its verdict."
        )
    if sum(created > minute_ago for created, _, _ in rows) >= MAX_PER_MINUTE:
        raise Throttled(
            f"You can run or submit {MAX_PER_MINUTE} times a minute. Wait a little and try again."
        )


def knock(request: HttpRequest, username: str = "") -> None:
    """Count a try before it is checked, so that many at once cannot slip past the limit."""
    address, username = _address(request), username[:150]
    this = Knock.objects.create(address=address, username=username)
    here, at_name = Q(address=address), Q(username=username) & ~Q(username="")
    recent = Knock.objects.filter(created__gt=this.created - timedelta(minutes=_KNOCK_MINUTES))
    counts = recent.aggregate(
        both=Count("pk", filter=here & at_name),
        at_name=Count("pk", filter=at_name),
        here=Count("pk", filter=here),
    )
    if (
        counts["both"] > _MAX_KNOCKS_AT_NAME_FROM_ADDRESS
        or counts["at_name"] > _MAX_KNOCKS_AT_NAME
        or counts["here"] > _MAX_KNOCKS_FROM_ADDRESS
    ):
        this.delete()
        raise Throttled(f"Too many tries. Wait {_KNOCK_MINUTES} minutes and try again.")


def forgive(request: HttpRequest, username: str) -> None:
    Knock.objects.filter(address=_address(request), username=username).delete()


def forget_old_knocks() -> None:
    Knock.objects.filter(created__lt=timezone.now() - timedelta(minutes=_KNOCK_MINUTES)).delete()


def _address(request: HttpRequest) -> str:
    return str(request.META["REMOTE_ADDR"])[:64]

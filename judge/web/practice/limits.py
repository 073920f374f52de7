"""What a student may put in the queue, and how often."""

from datetime import timedelta
from typing import get_args

from django.contrib.auth.models import User
from django.db.models import Q
from django.utils import timezone

from judge.errors import BoundsError
from judge.grading.own_input import parse_input
from judge.grading.report import Scope
from judge.grading.submission import MAX_CODE_BYTES, InvalidSubmission, Submission
from judge.problem.folder import Problem
from judge.text import printable
from judge.web.accounts.throttle import Throttled
from judge.web.models import UNFINISHED, SubmissionRecord

MAX_INPUT_BYTES = 100_000
MAX_UNFINISHED = 3
MAX_PER_MINUTE = 30


def check_work(problem: Problem, scope: str, code: str, own_input: str) -> None:
    """Raises `BoundsError` for what should not be queued. Bad code is queued: it gets a verdict."""
    if scope not in get_args(Scope):
        raise BoundsError("The scope must be all, samples or input.")
    if len(code.encode()) > MAX_CODE_BYTES and not _is_notebook_that_fits(code):
        raise BoundsError(f"The code is over {MAX_CODE_BYTES:,} bytes. Remove any pasted data.")
    if len(own_input.encode()) > MAX_INPUT_BYTES:
        raise BoundsError(f"The input is over {MAX_INPUT_BYTES:,} bytes. Try a smaller one.")
    if "\0" in code:
        line = code.count("\n", 0, code.index("\0")) + 1
        raise BoundsError(f"Line {line} holds a null character. Delete it.")
    if scope == "input":
        try:
            parse_input(problem, own_input)
        except BoundsError as error:
            raise BoundsError(printable(str(error))) from error


def _is_notebook_that_fits(code: str) -> bool:
    try:
        return bool(Submission.of(code).own_units())
    except InvalidSubmission:
        return False


def admit_submission(student: User) -> None:
    minute_ago = timezone.now() - timedelta(minutes=1)
    is_unfinished = Q(is_rejudge=False, state__in=UNFINISHED)
    counted = SubmissionRecord.objects.filter(
        Q(created__gt=minute_ago) | is_unfinished, student=student
    )
    rows = list(counted.values_list("created", "state", "is_rejudge"))
    if sum(state in UNFINISHED and not again for _, state, again in rows) >= MAX_UNFINISHED:
        raise Throttled(
            f"You already have {MAX_UNFINISHED} runs or submissions waiting. "
            "Try again when one has its verdict."
        )
    if sum(created > minute_ago for created, _, _ in rows) >= MAX_PER_MINUTE:
        raise Throttled(
            f"You can run or submit {MAX_PER_MINUTE} times a minute. Wait a little and try again."
        )

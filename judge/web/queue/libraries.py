"""Which large libraries can be judged with. The site and its workers agree through a table.

A worker leaves a submission that it cannot run to the others. Where none can, the site says so
before anything is submitted. An image is built only once a student has opened such a problem.
"""

import logging
import time

from django.db.models.functions import Now

from judge.errors import LibraryError, ProblemError
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.libraries import among, titles
from judge.text import listed
from judge.web.models import LibraryRecord
from judge.web.problem_cache import problem_cache
from judge.web.queue import table

Libraries = tuple[str, ...]
_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


def ask_for(problem: str) -> None:
    if (needed := _needed_by(problem)) and not _is_wanted(needed):
        LibraryRecord.objects.update_or_create(names=_key(needed), defaults={"is_wanted": True})


def refusal(problem: str, with_cause: bool) -> str:
    """Empty, unless a worker has failed to get what the problem needs and no other has it."""
    if not (needed := _needed_by(problem)):
        return ""
    failed = LibraryRecord.objects.filter(names=_key(needed)).exclude(failure="")
    if not (record := failed.exclude(offered_at__gt=Now() - table.LEASE).first()):
        return ""
    cure = record.failure if with_cause else "Tell your instructor."
    return f"This site cannot run this problem, because it lacks {listed(titles(needed))}. {cure}"


class WorkerLibraries:
    """What one worker has."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox = sandbox
        self.builds_images = sandbox.name == "docker"
        self._ready: set[Libraries] = {()}
        self._failures: dict[Libraries, str] = {}
        self._retry_at: dict[Libraries, float] = {}

    def may_claim(self, problem: str) -> bool:
        """What nobody can run is claimed too, so that its student is not left waiting."""
        needed = _needed_by(problem)
        if needed in self._ready:
            return True
        return needed in self._failures and bool(refusal(problem, with_cause=False))

    def failure(self, problem: str) -> str:
        return self._failures.get(_needed_by(problem), "")

    def refresh(self) -> None:
        """This may take minutes, while an image is built."""
        waited_for = set(map(_needed_by, table.waiting_problems()))
        for needed in set(map(_needed_by, problem_cache().entries())) - {()}:
            is_due = time.monotonic() >= self._retry_at.get(needed, 0)
            is_asked = not self.builds_images or needed in waited_for or _is_wanted(needed)
            if needed not in self._ready and is_due and is_asked:
                self._fetch(needed)
            self._publish(needed)

    def _fetch(self, needed: Libraries) -> None:
        try:
            self._sandbox.fetch(needed)
        except LibraryError as error:
            if needed not in self._failures:
                log.warning("Not judging problems that allow %s. %s", listed(needed), error)
            self._failures[needed] = str(error)
            self._retry_at[needed] = time.monotonic() + _RETRY_SECONDS
        else:
            self._failures.pop(needed, None)
            self._ready.add(needed)
            # A worker that still lacks them will say so again.
            LibraryRecord.objects.filter(names=_key(needed)).update(failure="", offered_at=Now())

    def _publish(self, needed: Libraries) -> None:
        """Nothing is written while all is well."""
        failed = LibraryRecord.objects.filter(names=_key(needed)).exclude(failure="")
        if needed in self._ready and failed.exists():
            failed.update(offered_at=Now())
        elif needed in self._failures and not failed.exists():
            failure = {"failure": self._failures[needed]}
            LibraryRecord.objects.update_or_create(names=_key(needed), defaults=failure)


def _needed_by(problem: str) -> Libraries:
    try:
        return among(problem_cache().version(problem).problem.spec.allowed_imports)
    except ProblemError:
        return ()


def _is_wanted(needed: Libraries) -> bool:
    return LibraryRecord.objects.filter(names=_key(needed), is_wanted=True).exists()


def _key(needed: Libraries) -> str:
    return " ".join(needed)

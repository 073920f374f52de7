"""The problems that the site has served. Their marks outlast the folder, and follow a rename."""

import logging
from collections.abc import Iterable

from django.db import transaction

from judge.web.courses.models import AssignedProblemRecord
from judge.web.models import ProblemRecord, SubmissionRecord
from judge.web.problem_cache import problem_cache

log = logging.getLogger(__name__)


def current_versions(names: Iterable[str]) -> dict[str, str]:
    """For a problem that is missing or broken, the last version that the site could read."""
    found = {name: problem_cache().digest(name) for name in names}
    recorded = {} if all(found.values()) else _recorded()
    return {name: version or recorded.get(name, "") for name, version in found.items()}


def record_problems() -> None:
    """A folder was renamed if one has gone and one has come, and no others have their files."""
    recorded = _recorded()
    served = {name: problem_cache().digest(name) for name in problem_cache().entries()}
    for name, version in served.items():
        if not version or version == recorded.get(name):
            continue
        gone = [old for old in recorded if old not in served and recorded[old] == version]
        come = [new for new in served if new not in recorded and served[new] == version]
        with transaction.atomic():
            if come == [name] and len(gone) == 1:
                was_open = ProblemRecord.objects.filter(name=gone[0], is_for_practice=True).exists()
                move_marks(gone[0], name)
                ProblemRecord.objects.filter(name=name).update(is_for_practice=was_open)
            ProblemRecord.objects.update_or_create(name=name, defaults={"version": version})


def record_if_new(name: str) -> None:
    """Before a problem's first submission, which must follow a rename however soon that comes."""
    if not ProblemRecord.objects.filter(name=name).exists():
        record_problems()


@transaction.atomic
def move_marks(old: str, new: str) -> None:
    """Give a problem's submissions, drafts and places in assignments to another."""
    former = [*former_names(new), *former_names(old), old]
    ProblemRecord.objects.filter(name=old).delete()
    ProblemRecord.objects.update_or_create(name=new, defaults={"former_names": former})
    SubmissionRecord.objects.filter(problem=old).update(problem=new)
    AssignedProblemRecord.objects.filter(problem=old).update(problem=new)
    log.warning("The submissions to '%s' now belong to '%s'.", old, new)


def former_names(name: str) -> list[str]:
    record, served = ProblemRecord.objects.filter(name=name).first(), problem_cache().entries()
    return [each for each in record.former_names if each not in served] if record else []


def _recorded() -> dict[str, str]:
    return dict(ProblemRecord.objects.values_list("name", "version"))

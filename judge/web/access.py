"""Who may see which problem, reference, student and submission. Every page asks here."""

from functools import cached_property

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from judge.problem.catalogue import Entry, Track
from judge.web.courses.models import AssignedProblemRecord, AssignmentRecord, Course, Member, Role
from judge.web.models import ProblemRecord, SubmissionRecord
from judge.web.problem_cache import ProblemVersion, problem_cache


class Access:
    def __init__(self, user: User | AnonymousUser) -> None:
        self.user = user

    @cached_property
    def roles(self) -> dict[int, str]:
        """By course."""
        if not self.user.is_authenticated:
            return {}
        return dict(Member.objects.filter(user=self.user).values_list("course", "role"))

    @cached_property
    def teaches(self) -> list[int]:
        return [course for course, role in self.roles.items() if role != Role.STUDENT]

    @cached_property
    def attends(self) -> list[int]:
        return [course for course, role in self.roles.items() if role == Role.STUDENT]

    @cached_property
    def hidden_problems(self) -> set[str]:
        """An instructor's own problem belongs to the courses that assign it."""
        assigned, allowed, now = set(), set(), timezone.now()
        for name, course, opens in AssignedProblemRecord.objects.values_list(
            "problem", "assignment__course", "assignment__opens"
        ):
            assigned.add(name)
            if course in self.teaches or (course in self.attends and opens <= now):
                allowed.add(name)
        unassigned = set() if self.user.is_staff else kept_for_assignments() - assigned
        return unassigned | (assigned - allowed - problem_cache().published_names())

    @cached_property
    def tracks(self) -> list[Track]:
        hidden = self.hidden_problems
        shown = (
            track._replace(entries=[each for each in track.entries if each.name not in hidden])
            for track in problem_cache().tracks()
        )
        return [track for track in shown if track.entries]

    @cached_property
    def entries(self) -> dict[str, Entry]:
        return {entry.name: entry for track in self.tracks for entry in track.entries}

    def version_or_404(self, name: str) -> ProblemVersion:
        if name not in self.entries:
            raise Http404
        return problem_cache().version(name)

    def opened_assignments(self) -> QuerySet[AssignmentRecord]:
        """Of the courses in which this user is a student."""
        return AssignmentRecord.objects.filter(course__in=self.attends, opens__lte=timezone.now())

    def teaches_problem(self, name: str) -> bool:
        taught = AssignmentRecord.objects.filter(course__in=self.teaches)
        return taught.filter(problems__problem=name).exists()

    def is_reference_withheld(self, name: str) -> bool:
        """Also before the assignment opens, or a student could fetch the answer ahead."""
        assigned = AssignmentRecord.objects.filter(course__in=self.attends, problems__problem=name)
        return not all(assignment.has_closed_for_everyone for assignment in assigned)

    def class_students(self) -> QuerySet[User]:
        """Those whose practice an instructor sees: their own students, and those in no course."""
        own = Member.objects.filter(course__in=self.teaches, role=Role.STUDENT)
        is_free = ~Q(pk__in=Member.objects.values("user"))
        return User.objects.filter(Q(pk__in=own.values("user")) | is_free, is_staff=False)

    def class_submissions(self) -> QuerySet[SubmissionRecord]:
        """Practice, and the work for this user's courses. It is not yet narrowed to students."""
        taught = AssignmentRecord.objects.filter(course__in=self.teaches).values("pk")
        seen = SubmissionRecord.objects.filter(Q(assignment=None) | Q(assignment__in=taught))
        return seen.exclude(problem__in=self.hidden_problems)

    def may_review(self, submission: SubmissionRecord) -> bool:
        if submission.assignment:
            return submission.assignment.course_id in self.teaches
        return (
            self.user.is_staff
            and submission.problem not in self.hidden_problems
            and self.class_students().filter(pk=submission.student_id).exists()
        )

    def may_manage(self, account: User) -> bool:
        """Whoever sets a password can log in with it, so it must open nothing new to them."""
        assigned_work = SubmissionRecord.objects.filter(student=account, assignment__isnull=False)
        # A student keeps their work for a course that they have left.
        if account.is_staff or assigned_work.exclude(assignment__course__in=self.teaches).exists():
            return False
        return all(
            self.roles.get(course) == Role.INSTRUCTOR
            or (course in self.teaches and role == Role.STUDENT)
            for course, role in account.memberships.values_list("course", "role")
        )


def kept_for_assignments() -> set[str]:
    """A site with no course is a practice room, which keeps back only its private problems."""
    cache = problem_cache()
    own = cache.own_names()
    if not (own and Course.objects.exists()):
        return cache.private_names()
    practised = ProblemRecord.objects.filter(is_for_practice=True).values_list("name", flat=True)
    return cache.private_names() | own.difference(practised)


def may_become_practice(name: str) -> bool:
    """Whether it is for an instructor to say if everyone sees this problem."""
    return (
        name in problem_cache().own_names()
        and Course.objects.exists()
        and not AssignedProblemRecord.objects.filter(problem=name).exists()
    )


def access(request: HttpRequest) -> Access:
    """It is worked out once for each request."""
    found: Access = request.META.setdefault("judge_access", Access(request.user))
    return found


def access_context(request: HttpRequest) -> dict[str, Access]:
    return {"access": access(request)}

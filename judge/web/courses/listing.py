"""Long lists of people: in alphabetical order, searched, and a page at a time."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from judge.web.accounts.names import alphabetical
from judge.web.courses.models import Member

PAGE_LENGTH = 50

Person = TypeVar("Person")


def in_order(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=lambda member: (alphabetical(member.name), member.pk))


def page_of(
    request: HttpRequest, people: Iterable[Person], words: Callable[[Person], str]
) -> "Page[Person]":
    if wanted := alphabetical(request.GET.get("find", "").strip())[0]:
        people = (each for each in people if wanted in alphabetical(words(each))[0])
    return Paginator(list(people), PAGE_LENGTH).get_page(request.GET.get("page"))


def page_of_members(request: HttpRequest, members: Iterable[Member]) -> "Page[Member]":
    return page_of(
        request, in_order(members), lambda m: f"{m.full_name} {m.user.username} {m.student_id}"
    )

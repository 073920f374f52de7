"""Template filters."""

from datetime import datetime

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from judge.classroom.results import percent
from judge.grading.report import Verdict
from judge.problem.search import terms
from judge.text import printable
from judge.web.courses.marks import Mark
from judge.web.markup import page_html, python_html, ticks_html

register = template.Library()
register.filter("markdown", page_html)
register.filter("ticks", ticks_html)
register.filter("search_terms", lambda entry: " ".join(terms(entry)))
register.filter("percent", percent)


@register.filter
def python(code: str) -> SafeString:
    return python_html(printable(code.replace("\r\n", "\n")))


@register.filter
def label(verdict: str) -> str:
    return Verdict(verdict).label if verdict else "Waiting"


@register.filter
def moment(time: datetime) -> SafeString:
    return format_html('<time datetime="{}">{}</time>', time.isoformat(), f"{time:%F %H:%M} UTC")


@register.filter
def tone(verdict: str) -> str:
    return Verdict(verdict or Verdict.NOT_JUDGED).tone


@register.filter
def mark_link(mark: Mark | None, submissions_url: str) -> str:
    """In Python, because a template is slow over the tens of thousands of cells of a class."""
    if not mark:
        return ""
    colour, title, score = tone(mark.verdict), label(mark.verdict), percent(mark.score).rstrip("%")
    if mark.stale:
        colour, title, score = "stale", f"{title} (stale: {mark.stale})", f"{score}*"
    address = f"{submissions_url}{mark.submission}/"
    return format_html('<a class="{}" href="{}" title="{}">{}</a>', colour, address, title, score)

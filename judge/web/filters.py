"""Template filters."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from judge.classroom.results import percent
from judge.grading.report import Verdict
from judge.problem.search import terms
from judge.text import points_text, printable
from judge.web.courses.marks import Mark
from judge.web.markup import page_html, python_html, ticks_html

register = template.Library()
register.filter("points", points_text)
register.filter("ticks", ticks_html)
register.filter("search_terms", lambda entry: " ".join(terms(entry)))
register.filter("percent", percent)


@register.simple_tag(takes_context=True)
def markdown(context: template.Context, source: str, folder: Path) -> SafeString:
    return page_html(source, folder, context["access"].hidden_problems)


@register.filter
def get(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key)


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
def mark_cells(marks: Mapping[str, Mark | None], submissions_url: str) -> SafeString:
    """In Python, because a template is slow over the thousands of cells of a class."""
    links = (_mark_link(mark, submissions_url) if mark else "" for mark in marks.values())
    return SafeString("".join(f'<td class="score">{link}</td>' for link in links))


def _mark_link(mark: Mark, submissions_url: str) -> str:
    """Every part is a number or a word of the site's own, so nothing needs escaping."""
    colour, title, score = tone(mark.verdict), label(mark.verdict), percent(mark.score).rstrip("%")
    if mark.is_copied:
        title = f"{title}, with a copy of the reference"
    if mark.stale:
        colour, title, score = "stale", f"{title} (stale: {mark.stale})", f"{score}*"
    look, address = f"{colour} copied" if mark.is_copied else colour, f"{mark.submission}/"
    return f'<a class="{look}" href="{submissions_url}{address}" title="{title}">{score}</a>'

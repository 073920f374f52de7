"""The class report: one HTML file that needs no script and fetches nothing."""

import statistics
from collections.abc import Sequence
from pathlib import Path

import jinja2

from judge.classroom import results
from judge.classroom.results import Row, percent
from judge.feedback.plain_text import report_text
from judge.problem.folder import Problem
from judge.text import count, printable

_HARDEST = 8


def class_page(problem: Problem, rows: list[Row], unplaced: Sequence[str] = ()) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"counted": count, "percent": percent, "text": report_text}
    scores = results.scores(rows)
    numbers = {id(row): number for number, row in enumerate(rows, 1)}
    page = environment.get_template("class.html").render(
        title=problem.spec.title,
        rows=rows,
        unplaced=unplaced,
        anchor=lambda row: f"student-{numbers[id(row)]}",
        verdicts=results.verdict_counts(rows),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        bands=_bands(scores),
        groups=results.mistake_groups(rows),
        hardest=results.hardest_cases(rows)[:_HARDEST],
    )
    return page.encode()


def _bands(scores: list[float]) -> list[int]:
    """Students in each tenth of the scale, and then those with a full score."""
    bands = [0] * 11
    for score in scores:
        bands[int(round(score * 10, 9))] += 1
    return bands

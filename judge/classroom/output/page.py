"""The class report: one HTML file that needs no script and fetches nothing."""

import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from judge.classroom import results
from judge.classroom.results import Row, StudentResult, percent
from judge.problem.problem_set import ProblemSet
from judge.text import count, points_text, printable

_HARDEST = 8


def class_page(
    problem_set: ProblemSet, students: list[StudentResult], unplaced: Sequence[str] = ()
) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {"counted": count, "percent": percent, "points": points_text}
    scores = [each.score for each in students if each.score is not None]
    numbers = {id(row): number for number, each in enumerate(students, 1) for row in each.rows}
    sections = [
        _section([each.rows[position] for each in students])
        | {"name": problem.name, "title": problem.spec.title, "points": assigned.points}
        for position, (problem, assigned) in enumerate(
            zip(problem_set.problems, problem_set.assignment.problems, strict=True)
        )
    ]
    page = environment.get_template("class.html").render(
        title=problem_set.assignment.title,
        is_assignment=bool(problem_set.file),
        students=students,
        unplaced=unplaced,
        anchor=lambda row: f"student-{numbers[id(row)]}",
        all_accepted=sum(each.solved == len(each.rows) for each in students) / len(students),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        bands=_bands(scores),
        problems=sections,
    )
    return page.encode()


def _section(rows: list[Row]) -> dict[str, Any]:
    scores = results.scores(rows)
    return {
        "verdicts": results.verdict_counts(rows),
        "mean": statistics.fmean(scores) if scores else None,
        "groups": results.mistake_groups(rows),
        "hardest": results.hardest_cases(rows)[:_HARDEST],
    }


def _bands(scores: list[float]) -> list[int]:
    """The students in each tenth of the scale, and then those with a full score."""
    counts = Counter(int(round(score * 10, 9)) for score in scores)
    return [counts[tenth] for tenth in range(11)]

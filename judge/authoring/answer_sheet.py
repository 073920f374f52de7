"""The notebook or script in which a student answers an assignment."""

import json
import os
import re
import textwrap
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from judge.problem import layout
from judge.problem.folder import Problem
from judge.problem.pages import Link, embedded, with_links
from judge.problem.problem_set import ProblemSet
from judge.problem.statement import assignment_facts, statement_markdown, worth
from judge.shell import command_line

_IMPORT = "from judge import check"
_HOW = (
    "Write each answer in place of its starter code, and run it and then its check. You may add "
    "helpers and scratch work anywhere. Hand in this file."
)
_WIDTH = 98
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Cell(NamedTuple):
    kind: Literal["markdown", "code"]
    text: str


def starter_text(problem_set: ProblemSet, file: Path) -> str:
    """What a student starts from, for a notebook or a script at that place."""
    is_notebook = file.suffix.lower() == ".ipynb"
    if not problem_set.file:
        starter = problem_set.problems[0].starter
        return notebook_text([Cell("code", starter)]) if is_notebook else starter
    places = [
        each.name if each.is_bundled else Path(os.path.relpath(each.folder, file.parent)).as_posix()
        for each in problem_set.problems
    ]
    return (notebook_sheet if is_notebook else script_sheet)(problem_set, places)


def notebook_text(cells: list[Cell]) -> str:
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}},
        "cells": [_stored(cell, number) for number, cell in enumerate(cells, 1)],
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def notebook_sheet(problem_set: ProblemSet, places: list[str]) -> str:
    """`places` is what `check` is told, for each problem, to find it from the notebook's folder."""
    cells = [Cell("markdown", _opening(problem_set, places)), Cell("code", _IMPORT)]
    for heading, problem, place in _sections(problem_set, places):
        statement = re.sub(r"(?m)^(?=##+ )", "#", statement_markdown(problem))
        statement = with_links(statement, partial(_standalone, problem.folder))
        cells += [
            Cell("markdown", f"## {heading}\n\n{statement}"),
            Cell("code", problem.starter),
            Cell("code", f"{_IMPORT}\n\ncheck({_quoted(place)})"),
        ]
    return notebook_text(cells)


def script_sheet(problem_set: ProblemSet, places: list[str]) -> str:
    """Editors run each part that starts with `# %%` as a cell."""
    opening = _opening(problem_set, places).removeprefix("# ").splitlines()
    parts = [_commented("\n".join(textwrap.fill(line, _WIDTH) for line in opening))]
    for heading, problem, place in _sections(problem_set, places):
        more = f"For the examples and constraints: {command_line('judge', 'show', place)}"
        text = f"{heading}\n\n{problem.text(layout.STATEMENT).strip()}\n\n{more}"
        parts.append(f"# %%\n{_commented(text)}\n\n{problem.starter.strip()}\n")
    checks = "".join(f"    check({_quoted(place)})\n" for place in places)
    parts.append(f'# %%\nif __name__ == "__main__":\n    {_IMPORT}\n\n{checks}')
    return "\n\n".join(parts)


def _opening(problem_set: ProblemSet, places: list[str]) -> str:
    assignment = problem_set.assignment
    needs = "Checking needs the `mljudge` package in the Python that runs this file"
    pairs = zip(problem_set.problems, places, strict=True)
    if folders := [f"`{place}/`" for problem, place in pairs if not problem.is_bundled]:
        needs += f", and these folders beside it: {', '.join(folders)}"
    return f"# {assignment.title}\n\n{assignment_facts(assignment)}\n\n{_HOW} {needs}."


def _sections(problem_set: ProblemSet, places: list[str]) -> Iterator[tuple[str, Problem, str]]:
    assigned = problem_set.assignment.problems
    for number, (each, problem, place) in enumerate(
        zip(assigned, problem_set.problems, places, strict=True), 1
    ):
        yield f"{number}. {problem.spec.title} ({worth(each)})", problem, place


def _standalone(folder: Path, link: Link) -> str:
    """A notebook travels without the files that a statement links to."""
    return embedded(folder, link) if link.kind == "image" else link.text


def _stored(cell: Cell, number: int) -> dict[str, Any]:
    source = cell.text.strip("\n").splitlines(keepends=True)
    stored = {"cell_type": cell.kind, "id": f"cell-{number}", "metadata": {}, "source": source}
    return stored | ({"execution_count": None, "outputs": []} if cell.kind == "code" else {})


def _commented(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.splitlines())


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)

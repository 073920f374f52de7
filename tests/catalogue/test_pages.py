"""Lessons and theory pages: their code runs, and prints the numbers that the page shows."""

import contextlib
import importlib.util
import io
import re

import pytest

from judge.bundled_files import PROBLEMS
from judge.cli.markdown import print_markdown
from judge.problem.catalogue import prerequisites, tracks
from judge.problem.pages import images, links
from tests.conftest import unavailable

PAGES = sorted([*PROBLEMS.glob("lessons/*.md"), *PROBLEMS.glob("*/theory.md")])
BLOCK = re.compile(r"^```python\n(.*?)^```\n(?:\s*^```text\n(.*?)^```)?", re.DOTALL | re.MULTILINE)


def name(page):
    return str(page.relative_to(PROBLEMS))


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_code_prints_what_the_page_shows(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    assert any(shown for _, shown in blocks), "every page checks its numbers with code"
    if any("import torch" in code for code, _ in blocks) and not importlib.util.find_spec("torch"):
        unavailable("this page's code needs PyTorch, which the `libraries` extra installs")
    namespace = {}
    for code, shown in blocks:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(code, namespace)
        assert printed.getvalue() == shown


@pytest.mark.parametrize("page", PAGES + sorted(PROBLEMS.glob("*/statement.md")), ids=name)
def test_formulas_are_readable_in_a_terminal(page, capsys):
    print_markdown(page.read_text(encoding="utf-8"), page.parent)
    assert not re.findall(r"\\[a-z]{2,}|\$", capsys.readouterr().out)


@pytest.mark.parametrize("track", tracks(), ids=lambda track: track.slug)
def test_a_lesson_has_a_figure_and_links_that_lead_somewhere(track):
    text, known = track.lesson.read_text(encoding="utf-8"), tracks()
    assert not re.search(r"`judge \w+", text), "a lesson is read in browsers too"
    assert prerequisites(track, known) or track == known[0]
    targets = {
        "lesson": {each.slug for each in known},
        "problem": {entry.name for each in known for entry in each.entries},
    }
    for link in links(text):
        assert len(link.text) > 20 if link.kind == "image" else link.target in targets[link.kind]
    figures = [path.read_text(encoding="utf-8") for path in images(track.lesson.parent, text)]
    assert figures
    assert all(len(svg) < 10_000 and "prefers-color-scheme" in svg for svg in figures)

import re

from hypothesis import given
from hypothesis import strategies as st

from judge.bundled_files import PROBLEMS
from judge.web.markup import markdown_html, python_html, ticks_html

PIECES = ["<script>", "&lt;script&gt;", "$", "$$", "`", "\n", r"\text{", "}", "```python\n", "x"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_markup_in_any_text_stays_text(text):
    for render in (markdown_html, python_html, ticks_html):
        assert "<script" not in render(text)


def test_formulas_are_typeset_and_a_broken_one_is_shown_as_written():
    assert "<mfrac>" in markdown_html(r"$$\frac{a}{b}$$")
    assert "<mo>&lt;</mo>" in markdown_html("$a < b$")
    assert '<mi class="function">ln</mi>' in markdown_html(r"$\ln n$")
    assert "<code>x^</code>" in markdown_html("$x^$")
    assert "<script" not in markdown_html(r"$\text{<script>}$")


def test_tables_are_aligned_without_the_inline_style_that_the_policy_forbids():
    assert '<td class="right">' in markdown_html("| a |\n|--:|\n| 1 |")


def test_every_bundled_formula_is_typeset():
    for path in PROBLEMS.glob("*/*.md"):
        page = markdown_html(path.read_text())
        assert not re.search(r'class="math \w+">\s*<code>|<m[iot]\w*>\\\w', page), path

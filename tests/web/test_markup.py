import re

from hypothesis import given
from hypothesis import strategies as st

from judge.bundled_files import PROBLEMS
from judge.web.formulas import formula_html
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


@given(st.lists(st.sampled_from([*"x2=+(),", r" \qquad "]), min_size=1).map("".join))
def test_breaking_a_formula_into_pieces_loses_nothing(latex):
    written = re.sub(r"<[^>]*>|\s", "", formula_html(latex, is_display=True))
    assert written == latex.replace(r" \qquad ", "")


def test_prices_are_text():
    text = "A false alarm costs $5 and a miss costs $100, or $5-$10 each."
    assert markdown_html(text) == f"<p>{text}</p>\n"


def test_aligned_lines_become_a_table():
    lines = "\\begin{aligned}\na &= b \\\\\n&= c\n\\end{aligned}"
    for text in (f"$$\n{lines}\n$$", f"So $${lines}$$ holds", lines):
        page = markdown_html(text)
        assert (page.count("<mtr>"), "&amp;" in page) == (2, False), text


def test_two_backslashes_end_a_line():
    assert 'class="newline"' in markdown_html(r"$$a \\ b$$")


def test_no_bundled_formula_is_taken_for_a_price():
    for path in PROBLEMS.glob("*/*.md"):
        assert "$" not in re.sub(
            r"<code.*?</code>", "", markdown_html(path.read_text()), flags=re.S
        )

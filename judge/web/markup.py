"""Markdown, formulas and code as HTML. Raw HTML in the source stays text."""

import functools
import html
import re
from collections.abc import Container
from pathlib import Path

import pygments
from django.urls import reverse
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from judge.problem.pages import Link, embedded, with_links
from judge.web.formulas import formula_html

# Jupyter typesets it without dollars around it, though LaTeX does not.
_BARE_ALIGNED = re.compile(r"\\begin\{aligned\}.*\\end\{aligned\}", re.DOTALL)


def python_html(code: str) -> SafeString:
    lexer = PythonLexer(stripnl=False)
    return SafeString(pygments.highlight(code, lexer, HtmlFormatter(nowrap=True)))


def ticks_html(text: str) -> SafeString:
    """Backticks as code, and no other Markdown: a hint may quote the student."""
    return SafeString(re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text)))


def _highlight(code: str, language: str, _: str) -> str:
    return python_html(code) if language == "python" else ""


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "highlight": _highlight})
    .enable("table")
    .use(amsmath_plugin, renderer=lambda latex: formula_html(latex, is_display=True))
    .use(
        dollarmath_plugin,
        renderer=lambda latex, options: formula_html(latex, options["display_mode"]),
        double_inline=True,
        allow_labels=False,
        # As in Pandoc, so that prices are text.
        allow_space=False,
        allow_digits=False,
    )
)


# Its own check lets every picture through but SVG, which runs no script inside an <img>.
_is_safe_link = _MARKDOWN.validateLink
_MARKDOWN.validateLink = lambda url: url.startswith("data:image/svg+xml;") or _is_safe_link(url)  # type: ignore[method-assign]


def page_html(source: str, folder: Path, hidden: Container[str]) -> SafeString:
    """Images go into the page, so that they are seen by exactly those who may see it."""

    def for_site(link: Link) -> str:
        if link.kind == "image":
            return embedded(folder, link)
        if link.kind == "problem" and link.target in hidden:
            return link.text
        return f"[{link.text}]({reverse(link.kind, args=[link.target])})"

    return markdown_html(with_links(source, for_site))


@functools.lru_cache(maxsize=256)
def markdown_html(source: str) -> SafeString:
    tokens = _MARKDOWN.parse(source)
    for token in tokens:
        if token.type == "inline" and _BARE_ALIGNED.fullmatch(token.content):
            token.children = [Token("math_inline_double", "math", 0, content=token.content)]
        # A table's alignment: the content security policy allows no style attribute.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

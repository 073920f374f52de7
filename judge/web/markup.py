"""Markdown, formulas and code as HTML. Raw HTML in the source stays text."""

import functools
import html
import itertools
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pygments
from django.urls import reverse
from django.utils.safestring import SafeString
from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from judge.problem.pages import Link, embedded, with_links


def python_html(code: str) -> SafeString:
    lexer = PythonLexer(stripnl=False)
    return SafeString(pygments.highlight(code, lexer, HtmlFormatter(nowrap=True)))


def ticks_html(text: str) -> SafeString:
    """Backticks as code, and no other Markdown: a hint may quote the student."""
    return SafeString(re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text)))


def _formula(latex: str, options: dict[str, Any]) -> str:
    try:
        math = convert_to_element(latex, display="block" if options["display_mode"] else "inline")
    except Exception:  # the converter's errors share no base class
        return f"<code>{html.escape(latex)}</code>"
    for element in math.iter():
        # The converter leaves character references in the text, to be written out unescaped.
        element.text = html.unescape(element.text or "")
        element.attrib.pop("style", None)
        if element.tag == "mo" and element.text in ("|", "‖") and element.get("fence") != "true":
            element.set("stretchy", "false")  # as in TeX, only \left and \right grow
        if element.tag == "mrow":
            _space_functions(element)
    return ElementTree.tostring(math, encoding="unicode", short_empty_elements=False)


def _space_functions(row: ElementTree.Element) -> None:
    """MathML would run `ln n` together."""
    for item, following in itertools.pairwise(row):
        name = item[0] if item.tag in ("msub", "msup") and len(item) else item
        if (
            name.tag == "mi"
            and re.fullmatch("[a-z]{2,}", name.text or "")
            and following.tag != "mo"
        ):
            item.set("class", "function")


def _highlight(code: str, language: str, _: str) -> str:
    return python_html(code) if language == "python" else ""


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "highlight": _highlight})
    .enable("table")
    .use(dollarmath_plugin, renderer=_formula, double_inline=True, allow_labels=False)
)


# Its own check lets every picture through but SVG, which runs no script inside an <img>.
_is_safe_link = _MARKDOWN.validateLink
_MARKDOWN.validateLink = lambda url: url.startswith("data:image/svg+xml;") or _is_safe_link(url)  # type: ignore[method-assign]


def page_html(source: str, folder: Path) -> SafeString:
    """Images go into the page, so that they are seen by exactly those who may see it."""

    def for_site(link: Link) -> str:
        if link.kind == "image":
            return embedded(folder, link)
        return f"[{link.text}]({reverse(link.kind, args=[link.target])})"

    return markdown_html(with_links(source, for_site))


@functools.lru_cache(maxsize=256)
def markdown_html(source: str) -> SafeString:
    tokens = _MARKDOWN.parse(source)
    for token in tokens:
        # A table's alignment: the content security policy allows no style attribute.
        if style := token.attrs.pop("style", None):
            token.attrSet("class", str(style).removeprefix("text-align:"))
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))

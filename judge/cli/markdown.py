"""Markdown in a terminal, with LaTeX formulas turned into readable text."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from pylatexenc import latex2text
from rich.console import Console
from rich.markdown import Markdown

from judge.cli import terminal
from judge.problem.pages import Link, with_links
from judge.text import printable

_CODE_OR_MATH = re.compile(r"(```.*?```|`[^`\n]*`)|\$\$(.+?)\$\$|\$([^$\n]+)\$", re.DOTALL)
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_FRACTION = re.compile(rf"\\[dt]?frac{_GROUP}{_GROUP}")
_SCRIPT = re.compile(r"([_^])\{((?:[^{}]|\{[^{}]*\})*)\}")


def _grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.\u0300-\u036f]*(\([^()]*\))?", text) else f"({text})"


def _fraction(node: Any, l2tobj: Any) -> str:
    top, bottom = (l2tobj.nodelist_to_text([part]) for part in node.nodeargd.argnlist)
    return f"{_grouped(top)} / {_grouped(bottom)} "


def _bracketed(fraction: re.Match[str], formula: str) -> str:
    before, after = formula[: fraction.start()].rstrip(), formula[fraction.end() :].lstrip()
    starts_free = re.search(r"(^|[=+\-,({]|\\q?quad|\\approx)$", before)
    ends_free = re.match(r"$|[=+\-,.)}]|\\q?quad|\\approx|\\right", after)
    return fraction[0] if starts_free and ends_free else f"({fraction[0]})"


def _script(match: re.Match[str]) -> str:
    is_one_word = re.fullmatch(r"[^\W_]+|\\\w+(\{\w+\})?", match[2])
    return f"{match[1]}{{{match[2]}}}" if is_one_word else f"{match[1]}({match[2]})"


_SYMBOLS = {
    "lVert": "‖",
    "rVert": "‖",
    "|": "‖",
    "lvert": "|",
    "rvert": "|",
    "top": "T",
    "cdot": "·",
}
_SYMBOLS |= {name: f" {name} " for name in ("log", "ln", "exp", "max", "min", "arg", "det", "cos")}
_CONTEXT = latex2text.get_default_latex_context_db()
_CONTEXT.add_context_category(
    "judge",
    prepend=True,
    macros=[
        latex2text.MacroTextSpec("frac", simplify_repl=_fraction),
        *(latex2text.MacroTextSpec(name, simplify_repl=text) for name, text in _SYMBOLS.items()),
    ],
)


def formula_text(latex: str) -> str:
    latex = re.sub(rf"\\binom({_GROUP})({_GROUP})", r"C(\1, \2)", latex)
    # A fraction is bracketed wherever a neighbour could be read as part of it.
    latex = _FRACTION.sub(lambda match: _bracketed(match, latex), latex)
    latex = re.sub(rf"(\\(?:sum|prod|max|min|log)(?:[_^](?:{_GROUP}|\w))+)", r"\1\\ ", latex)
    latex = _SCRIPT.sub(_script, re.sub(r"\\[dt]frac", r"\\frac", latex))
    latex = re.sub(r"\\(mathbf|mathcal|mathit|boldsymbol)\b", r"\\mathrm", latex)
    converter = latex2text.LatexNodes2Text(_CONTEXT, strict_latex_spaces=True)
    # LaTeX drops the space after a command, but the author's spacing is what reads well.
    text = converter.latex_to_text(re.sub(r"(\\[a-zA-Z]+) (?![{\\_^])", r"\1\\ ", latex))
    text = " ".join(re.sub(r"([×·≈≤≥≠∈→])", r" \1 ", text).split())
    return re.sub(r"(?<=[(⌊⌈]) | (?=[),_^⌋⌉])|(?<=‖) (\w+) (?=‖)", r"\1", text)


def _link_text(folder: Path, link: Link) -> str:
    if link.kind == "image":
        return f"*Figure: {link.text}* (`{folder / link.target}`)"
    is_named = link.kind == "lesson" or link.text.strip("`") == link.target
    return link.text if is_named else f"{link.text} (`{link.target}`)"


def print_markdown(source: str, folder: Path) -> None:
    """`folder` holds the page's images."""

    def replace(match: re.Match[str]) -> str:
        if match[2]:
            return f"\n```text\n{formula_text(match[2])}\n```\n"
        return match[1] or f"`{formula_text(match[3])}`"

    text = _CODE_OR_MATH.sub(replace, printable(with_links(source, partial(_link_text, folder))))
    console = Console(width=terminal.width())
    with console.capture() as captured:
        console.print(Markdown(text, code_theme="ansi_dark", hyperlinks=False))
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))

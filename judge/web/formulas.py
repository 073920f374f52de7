"""LaTeX as MathML."""

import html
import itertools
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

# Environments that the converter does not know, and those that it sets in the same way.
_ENVIRONMENTS = {"aligned": "align*", "gathered": "matrix", "gather*": "matrix", "gather": "matrix"}
_ENVIRONMENT = re.compile(r"(\\(?:begin|end))\{([\w*]+)\}")
_BREAKS_AFTER = set("=≈≤≥<>←→⇒≠+\u2212,")
_DEPTH = dict.fromkeys("([{⌊⌈⟨", 1) | dict.fromkeys(")]}⌋⌉⟩", -1)


def formula_html(latex: str, is_display: bool) -> str:
    """Browsers break no line within a formula, so each piece is a formula of its own."""
    known = _ENVIRONMENT.sub(lambda m: f"{m[1]}{{{_ENVIRONMENTS.get(m[2], m[2])}}}", latex)
    try:
        math = convert_to_element(known, display="block" if is_display else "inline")
    except Exception:  # the converter's errors share no base class
        return f"<code>{html.escape(latex)}</code>"
    for element in math.iter():
        # The converter leaves character references in the text, to be written out unescaped.
        element.text = html.unescape(element.text or "")
        element.attrib.pop("style", None)
        if element.tag == "mo" and element.text in ("|", "‖") and element.get("fence") != "true":
            element.set("stretchy", "false")  # as in TeX, only \left and \right grow
    for row in math.iter("mrow"):
        _space_functions(row)
    written = []
    for items in _pieces(math[0]):
        piece = Element("math", {"displaystyle": "true"} if is_display else {})
        piece.extend(items)
        written.append(ElementTree.tostring(piece, encoding="unicode", short_empty_elements=False))
        if _ends_line(items[-1]):
            written.append('<span class="newline"></span>')
    return "".join(written)


def _pieces(row: Element) -> Iterator[list[Element]]:
    """As TeX breaks a line: after a relation or a sum's sign, outside all brackets."""
    piece: list[Element] = []
    depth = 0
    for item in row:
        piece.append(item)
        sign = (item.text or "") if item.tag == "mo" else ""
        depth += _DEPTH.get(sign, 0)
        is_gap = item.tag == "mspace" and item.get("width") in ("1em", "2em")
        may_break = is_gap or (sign in _BREAKS_AFTER and len(piece) > 1)
        if _ends_line(item) or (depth <= 0 and may_break):
            yield piece
            piece = []
    if piece:
        yield piece


def _ends_line(item: Element) -> bool:
    return item.get("linebreak") == "newline"


def _space_functions(row: Element) -> None:
    """MathML would run `ln n` together."""
    for item, following in itertools.pairwise(row):
        name = item[0] if item.tag in ("msub", "msup") and len(item) else item
        if (
            name.tag == "mi"
            and re.fullmatch("[a-z]{2,}", name.text or "")
            and following.tag != "mo"
        ):
            item.set("class", "function")

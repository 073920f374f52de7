"""A value over several lines, with a row or an entry on each."""

import textwrap
from typing import Any

from judge.values.show import dtype_text, python_text


def laid_out(lead: str, value: Any, width: int) -> str:
    """`lead` and a Python expression for the value, on one line if it fits."""
    text = python_text(value)
    if len(lead + text) <= width:
        return lead + text
    if hasattr(value, "dtype") and value.size:
        return laid_out(f"{lead}np.array(", value.tolist(), width - 1) + f"{dtype_text(value)})"
    if not (isinstance(value, list | tuple | dict) and value):
        return lead + text
    margin = " " * (len(lead) + 1)
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(value, dict) and all(isinstance(item, int | float) for item in items):
        return textwrap.fill(
            text, width, initial_indent=lead, subsequent_indent=margin, break_on_hyphens=False
        )
    labels = [f"{key!r}: " for key in value] if isinstance(value, dict) else [""] * len(items)
    lines = [
        laid_out(margin + label, item, width - 1) for label, item in zip(labels, items, strict=True)
    ]
    opening, closing = "{}" if isinstance(value, dict) else "[]" if type(value) is list else "()"
    return lead + opening + ",\n".join(lines)[len(margin) :] + closing

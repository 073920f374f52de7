"""Submissions for Micro-F1, assembled from parts."""

import textwrap

MATCHES = "sum(a == b for a, b in zip(y_true, y_pred))"
RIGHT = f"return round({MATCHES} / len(y_true), 4)"


def solution(body=RIGHT, top=""):
    body = textwrap.indent(textwrap.dedent(body).strip("\n"), "    ")
    return f"{textwrap.dedent(top).lstrip()}\ndef f1_micro(y_true, y_pred):\n{body}\n".lstrip()


def right_after(code, top=""):
    """A solution that runs `code` in every call, and then gives the right answer."""
    return solution(f"{textwrap.dedent(code).strip()}\n{RIGHT}", top)

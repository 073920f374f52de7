"""The code that a student starts from, where the author has written none."""

import ast
from pathlib import Path

from judge.errors import ProblemError
from judge.problem import layout
from judge.problem.spec import Spec

CODE_WIDTH = 76
_NOT_WRITTEN = "raise NotImplementedError"


def function_header(spec: Spec) -> str:
    if len(spec.signature) <= CODE_WIDTH:
        return spec.signature
    parameters = "".join(f"    {parameter},\n" for parameter in spec.parameters)
    return f"def {spec.function}(\n{parameters}) -> {spec.result.tree}:"


def function_starter(spec: Spec) -> str:
    imports = "import numpy as np\n\n\n" if spec.has_arrays else ""
    return f"{imports}{function_header(spec)}\n    {_NOT_WRITTEN}\n"


def starter_like(reference: str, names: list[str]) -> str:
    """The named definitions with only their signatures and docstrings, and what those import."""
    try:
        module = ast.parse(reference)
    except SyntaxError as error:
        raise ProblemError(f"line {error.lineno}: {error.msg}.", Path(layout.REFERENCE)) from error
    lines = reference.splitlines()
    stubs = [
        _stub(node, lines)
        for node in module.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name in names
    ]
    code = "\n\n\n".join(stubs) + "\n"
    used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
    imports = [
        ast.unparse(node)
        for node in module.body
        if isinstance(node, ast.Import | ast.ImportFrom)
        and any((alias.asname or alias.name).partition(".")[0] in used for alias in node.names)
    ]
    return "\n".join([*imports, "\n", code]) if imports else code


def _stub(node: ast.FunctionDef | ast.ClassDef, lines: list[str]) -> str:
    first = node.body[0]
    has_docstring = ast.get_docstring(node) is not None
    end = (first.end_lineno or 0) if has_docstring else max(_start(first) - 1, node.lineno)
    head = lines[_start(node) - 1 : end]
    if first.lineno == node.lineno:
        head[-1] = head[-1].encode()[: first.col_offset].decode().rstrip()
    while not has_docstring and head[-1].strip()[:1] in ("", "#"):
        head.pop()  # a comment on how the reference begins
    indent = " " * (node.col_offset + 4)
    if isinstance(node, ast.FunctionDef):
        return "\n".join([*head, indent + _NOT_WRITTEN])
    methods = [
        _stub(member, lines)
        for member in node.body
        if isinstance(member, ast.FunctionDef) and _is_public(member.name)
    ]
    body = "\n\n".join(methods) or indent + "pass"
    return "\n".join(head) + ("\n\n" if has_docstring else "\n") + body


def _start(node: ast.stmt) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _is_public(name: str) -> bool:
    return not name.startswith("_") or name.endswith("__")

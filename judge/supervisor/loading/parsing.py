"""A file, or a notebook's cells, as statements. One that is not Python spoils no other."""

import __future__

import ast
import contextlib
import re
from collections.abc import Iterator

from judge.supervisor import ipython
from judge.supervisor.loading.references import WHOLE, Import, Reference
from judge.supervisor.loading.statements import Visitor
from judge.supervisor.loading.usage import Usage

# Annotations are kept as text and never evaluated, so that they cannot fail.
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError)
_CONTINUES = r"[\s#)\]}]|(?:else|elif|except|finally)\b"
_DEFINES = r"(?:async +)?(?:def|class)\s+(\w+)"
_MISSPELT = (
    r"(?!(?:if|while|for|with)\b)(?:\w+ +)?(\w+)\(.*\).*:[ \t]*\n\s+\S"  # a `def` that lacks it
)
_ASSIGNS = r"(\w+)[ \t]*(?::[^=\n]*)?[-+*/]?=(?!=)"
_FILLS = r"(\w+)(?:\[.*\][ \t]*=(?!=)|\.\w+[ \t]*=(?!=)|\.(?:append|extend|add|update)\()"


class Statement:
    """A top-level statement. If it does not compile it has an `error`, and its usage is a guess."""

    def __init__(self, file: "File", unit: str, node: ast.stmt) -> None:
        self.file, self.unit, self.node = file, unit, node
        self.position = len(file.statements)
        self.usage = Usage(file.aliases)
        self.error: Exception | None = None
        self.text = ""  # only of one that does not compile
        self.is_timed = False  # in a `%%timeit` cell, whose names IPython does not keep

    @property
    def is_star_import(self) -> bool:
        return "*" in self.usage.binds


class File:
    """The answer's file or notebook, or a module."""

    def __init__(self, path: str, is_from_notebook: bool) -> None:
        self.path = path
        self.is_from_notebook = is_from_notebook
        self.statements: list[Statement] = []
        self.aliases: dict[str, Reference] = {}
        self.written: dict[str, File] = {}  # by `%%writefile`, by path

    def add_script(self, unit: str, script: str) -> None:
        self.is_from_notebook |= ipython.is_exported(script)
        for cell in ipython.cells_of(script):
            self.add_cell(unit, cell)

    def add_cell(self, unit: str, cell: str) -> None:
        if magic := ipython.cell_magic(cell):
            self.is_from_notebook = True
            if magic.runs_python:
                before = len(self.statements)
                self.add_cell(unit, magic.body)
                for statement in self.statements[before:]:
                    statement.is_timed = magic.name == "timeit"
            elif path := magic.python_file:
                if path not in self.written or not {"-a", "--append"} & set(magic.arguments):
                    self.written[path] = File(path, is_from_notebook=True)
                self.written[path].add_cell(unit, magic.body)
            else:
                line = len(magic.body) - len(magic.body.lstrip("\n")) or 1
                self._add_placeholder(unit, line, cell.rstrip().count("\n") + 1)
            return
        nodes = None
        if "In [" not in cell:  # `In [1]: x = 1` happens to be Python
            with contextlib.suppress(*NOT_PYTHON):
                nodes = _parse(unit, cell)
        if nodes is not None:
            self._add_nodes(unit, nodes, cell)
            return
        lines = ipython.python_lines(cell)
        self.is_from_notebook |= any(sign in cell for sign in "!%[") and _has_magics(cell, lines)
        for lines_before, piece in _pieces(lines):
            try:
                self._add_nodes(unit, _parse(unit, piece, lines_before), piece)
            except NOT_PYTHON as error:
                self._add_broken(unit, piece, lines_before, error)

    def add(self, unit: str, node: ast.stmt) -> Statement:
        statement = Statement(self, unit, node)
        self.statements.append(statement)
        try:
            Visitor(statement.usage).visit(node)
        except RecursionError:  # Python compiles longer sums than a visitor can descend
            _guess_from_names(statement)
        return statement

    def _add_nodes(self, unit: str, nodes: list[ast.stmt], text: str) -> None:
        for node in nodes:
            if "get_ipython()." in text and (magic := _exported_magic(node)):
                self.add_cell(unit, "\n" * (node.lineno - 1) + magic)
            elif isinstance(node, ast.If) and is_main_guard(node.test):
                self._add_placeholder(unit, node.lineno, node.body[-1].end_lineno)
                self._add_nodes(unit, node.orelse, text)
            elif isinstance(node, Import):
                for each in _one_name_each(node):
                    self.add(unit, each)
            else:
                self.add(unit, _WithoutMagics().visit(node) if "get_ipython()." in text else node)

    def _add_placeholder(self, unit: str, first: int, last: int | None) -> Statement:
        return self.add(
            unit, ast.Pass(lineno=first, col_offset=0, end_lineno=last, end_col_offset=0)
        )

    def _add_broken(self, unit: str, text: str, lines_before: int, error: Exception) -> None:
        if isinstance(error, SyntaxError):
            error.filename, error.lineno = unit, (error.lineno or 1) + lines_before
            error.msg = re.sub(r"(?<=line )\d+", lambda n: str(int(n[0]) + lines_before), error.msg)
        previous = self.statements[-1] if self.statements else None
        last = lines_before + text.rstrip().count("\n") + 1
        statement = self._add_placeholder(unit, lines_before + 1, last)
        statement.error, statement.text = error, text
        binds = statement.usage.binds
        if definition := re.match(rf"(?:@.*\s+)*{_DEFINES}", text) or re.match(_MISSPELT, text):
            binds[definition[1]] = [ast.Pass()]
        elif previous and previous.unit == unit and re.search(r"(?m)^\s*return\b", text):
            # The rest of a function, one of whose lines lost its indent.
            before = (each for each in reversed(self.statements) if each.usage.functions)
            binds |= {name: [ast.Pass()] for name in next(before, statement).usage.binds}
        elif assignment := re.match(_ASSIGNS, text):
            binds[assignment[1]] = [ast.Pass() if "lambda" in text else None]
        if not definition:
            binds |= {name: [ast.Pass()] for name in re.findall(rf"(?m)^\s+{_DEFINES}", text)}
            statement.usage.changes |= {(n, WHOLE) for n in re.findall(rf"(?m)^\s*{_FILLS}", text)}


def _parse(unit: str, text: str, lines_before: int = 0) -> list[ast.stmt]:
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | LAZY_ANNOTATIONS
    compile(text, unit, "exec", flags, dont_inherit=True)  # some errors are found only then
    tree = ast.parse(text, unit)
    return (ast.increment_lineno(tree, lines_before) if lines_before else tree).body


def _pieces(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each top-level statement's text, after the number of lines before it."""
    piece: list[str] = []
    lines_before, is_decorated = 0, False
    for line in lines:
        if not re.match(_CONTINUES, line):
            if piece and not is_decorated:
                yield lines_before, (text := "".join(piece))
                piece, lines_before = [], lines_before + text.count("\n")
            is_decorated = line.startswith("@")
        piece.append(line)
    yield lines_before, "".join(piece)


def _has_magics(cell: str, lines: list[str]) -> bool:
    pattern = r"(?m)^[ \t]*(?:[!%]\w|In \[)"
    return len(re.findall(pattern, cell)) > len(re.findall(pattern, "".join(lines)))


def _one_name_each(node: Import) -> Iterator[ast.stmt]:
    """So that `import math, pandas` can be half kept."""
    for alias in node.names:
        if isinstance(node, ast.Import):
            yield ast.copy_location(ast.Import([alias]), node)
        elif node.module != "__future__":
            yield ast.copy_location(ast.ImportFrom(node.module, [alias], node.level), node)


def is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
        case ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")]):
            return True
        case ast.BoolOp(ast.And(), values):
            return any(map(is_main_guard, values))
    return False


def _exported_magic(node: ast.stmt) -> str | None:
    """The magic that Jupyter's export wrote as this call, as it was typed."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), values)):
            target = ""
        case ast.Assign(
            [name], ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), values)
        ):
            target = f"{ast.unparse(name)} = "
        case _:
            return None
    match method, [str(value.value) for value in values if isinstance(value, ast.Constant)]:
        case "run_cell_magic", [magic, arguments, body]:
            return f"%%{magic} {arguments}\n{body}"
        case "run_line_magic", [magic, arguments]:
            return f"{target}%{magic} {arguments}"
    return f"{target}!"


class _WithoutMagics(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node) if _exported_magic(node) else node


def _guess_from_names(statement: Statement) -> None:
    usage, node = statement.usage, statement.node
    is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
    for name in (each for each in ast.walk(node) if isinstance(each, ast.Name)):
        if isinstance(name.ctx, ast.Load):
            (usage.reads_later if is_definition else usage.reads).add((name.id, WHOLE))
        elif not is_definition:
            usage.binds.setdefault(name.id, [None])
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        usage.binds[node.name] = [node]

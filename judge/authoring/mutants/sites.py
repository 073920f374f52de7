"""The places in a program that can be edited, and the program's text after an edit."""

import ast
import textwrap
from collections.abc import Hashable, Iterator
from typing import NamedTuple


class Site(NamedTuple):
    node: ast.AST
    parent: ast.AST
    grandparent: ast.AST | None
    field: str
    position: int | None
    statement: ast.stmt  # the innermost one
    outer: ast.stmt  # the statement around it that stands directly in a function, class or module
    function: ast.FunctionDef | None

    def put(self, node: ast.AST) -> None:
        if self.position is None:
            setattr(self.parent, self.field, node)
        else:
            getattr(self.parent, self.field)[self.position] = node


class Edit(NamedTuple):
    site: Site
    kind: Hashable  # when there are too many edits, each kind gets an equal share
    replacement: ast.AST
    preamble: str = ""  # defines the names that the replacement brings in


class Program:
    """Printing is slow, so the text is printed once and an edit reprints only its own part."""

    def __init__(self, source: str) -> None:
        written = ast.parse(source)
        self.text = ast.unparse(written)
        self.tree = ast.parse(self.text)
        self.sites = list(_sites(self.tree, None))
        self._lines = self.text.split("\n")
        self._written_line = {
            printed: original.lineno
            for printed, original in zip(_statements(self.tree), _statements(written), strict=True)
        }
        self._preamble_at = max(
            (
                statement.lineno
                for statement in self.tree.body
                if isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
            ),
            default=0,
        )

    def line(self, site: Site) -> int:
        """Where the author wrote the site's statement."""
        return self._written_line[site.statement]

    def edited(self, edit: Edit) -> tuple[str, str]:
        """The changed statement's first line, and the whole changed program."""
        site, new = edit.site, edit.replacement
        site.put(new)
        statement = ast.unparse(new if site.node is site.statement else site.statement)
        outer = statement if site.outer is site.statement else ast.unparse(site.outer)
        site.put(site.node)
        if isinstance(new, ast.Pass):
            statement = f"without: {ast.unparse(site.node)}"

        first = site.outer.lineno - len(getattr(site.outer, "decorator_list", ()))
        lines = self._lines.copy()
        lines[first - 1 : site.outer.end_lineno] = [
            textwrap.indent(outer, " " * site.outer.col_offset)
        ]
        if edit.preamble:
            lines.insert(self._preamble_at, edit.preamble)
        return statement.partition("\n")[0], "\n".join(lines)


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _sites(parent: ast.AST, above: Site | None) -> Iterator[Site]:
    function = parent if isinstance(parent, ast.FunctionDef) else above and above.function
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns"):
            continue
        for position, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if not isinstance(node, ast.AST) or _is_inert(node):
                continue
            if above is None or (
                field == "body" and isinstance(parent, ast.FunctionDef | ast.ClassDef)
            ):
                assert isinstance(node, ast.stmt)
                statement = outer = node
            else:
                statement = node if isinstance(node, ast.stmt) else above.statement
                outer = above.outer
            grandparent = above.parent if above else None
            site = Site(node, parent, grandparent, field, position, statement, outer, function)
            yield site
            if not _is_atomic(node):
                yield from _sites(node, site)


def _is_inert(node: ast.AST) -> bool:
    """Code that the judge never runs, or whose change is nearly always harmless."""
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("strict") | ast.Assert() | ast.expr_context():
            return True
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def _is_atomic(node: ast.AST) -> bool:
    """Code that is worth changing as a whole, but not in its parts."""
    match node:
        case ast.Raise() | ast.Call(ast.Name("len"), [ast.Name()]):
            return True
    return False

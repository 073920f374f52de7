"""Whether code is the same as other code, comments, docstrings and layout aside.

Code is never run here. It is cut into top-level statements by pattern, and only a short one is
parsed: that bounds the cost, and a magic or a broken cell spoils nothing around it.
"""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from judge.grading.submission import MAX_CODE_BYTES, InvalidSubmission, Submission

_MAX_PARSED = 20_000  # characters. A longer statement is compared as text.
_MAX_DEPTH = 100  # of a statement's tree, which is walked by recursion
# Strings, comments, brackets and decorators, which no statement starts in, and then a start.
_STATEMENT_START = re.compile(
    r"""(?P<long>'''|\"\"\")(?:\\.|.)*?(?:(?P=long)|\Z)"""
    r"""|(?P<short>['"])(?:\\.|[^\n])*?(?:(?P=short)|$)|\#[^\n]*|\\\n"""
    r"""|(?P<opening>[(\[{])|(?P<closing>[)\]}])"""
    r"""|^@[^\n]*\n|(?P<start>\n(?=[\w@%!'"])(?!(?:else|elif|except|finally)\b))""",
    re.DOTALL | re.MULTILINE,
)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class HashedStatement:
    digest: bytes  # the same for the same code
    binds: frozenset[str]
    uses: frozenset[str]
    is_definition: bool
    is_stub: bool = False  # a definition that does nothing yet


def code_of(submission: Submission) -> list[str]:
    """The code of a file, or of each cell. It is bounded, however broken or large the file is."""
    try:
        units = [code for _, code in submission.own_units()]
    except InvalidSubmission:
        units = [submission.source[:MAX_CODE_BYTES]]
    # As text, so that a coding line cannot choose a codec to run here.
    return [re.sub(r"\r\n?", "\n", unit.decode("utf-8-sig", "replace")) for unit in units]


def definitions(code: list[str], names: Sequence[str]) -> list[HashedStatement]:
    """The last top-level definition of each name that has one."""
    start = re.compile(rf"^(?:def|class) +({'|'.join(map(re.escape, names))})\b", re.MULTILINE)
    last = {match[1]: text for text in statement_texts(code) if (match := start.search(text))}
    return [statement for name in sorted(last) for statement in _hashed(last[name])]


def fingerprint(code: list[str], names: Sequence[str]) -> frozenset[bytes]:
    """Stands for these names and all that they need, whatever scratch work is around them."""
    binding: dict[str, list[HashedStatement]] = {}
    for statement in _statements(code):
        for name in statement.binds:
            if statement.is_definition:
                binding.pop(name, None)
            binding.setdefault(name, []).append(statement)
    needed: set[HashedStatement] = set()
    waiting = list(names)
    while waiting:
        for statement in set(binding.pop(waiting.pop(), ())) - needed:
            needed.add(statement)
            waiting += statement.uses
    return frozenset(statement.digest for statement in needed)


def _statements(code: list[str]) -> Iterator[HashedStatement]:
    return (statement for text in statement_texts(code) for statement in _hashed(text))


def statement_texts(code: Iterable[str]) -> Iterator[str]:
    for unit in code:
        position = depth = 0
        for match in _STATEMENT_START.finditer(unit):
            depth += bool(match["opening"]) - bool(match["closing"])
            # A definition ends a bracket that scratch work left open.
            if match["start"] and (depth <= 0 or unit.startswith(("def ", "class "), match.end())):
                yield unit[position : match.end()]
                position, depth = match.end(), 0
        yield unit[position:]


def parse_statements(text: str) -> list[ast.stmt] | None:
    """None for text that is not Python, or too long or too deep to be worked on."""
    try:
        if len(text) <= _MAX_PARSED:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(text)
            return _undocumented(tree).body if _is_shallow(tree) else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        pass
    return None


def _is_shallow(tree: ast.AST) -> bool:
    level = [tree]
    for _ in range(_MAX_DEPTH):
        if not (level := [child for node in level for child in ast.iter_child_nodes(node)]):
            return True
    return False


def _hashed(text: str) -> list[HashedStatement]:
    if (nodes := parse_statements(text)) is not None:
        return list(map(_statement, nodes))
    bound = re.findall(r"^(?:def +|class +)?(\w+)", text, re.MULTILINE)
    words = frozenset(re.findall(r"\w+", text))
    return [HashedStatement(_digest(text.strip()), frozenset(bound), words, is_definition=False)]


def _statement(node: ast.stmt) -> HashedStatement:
    binds, uses = set(), set()
    for part in ast.walk(node):
        match part:
            case ast.Name(id=name, ctx=ast.Load()):
                uses.add(name)
            case ast.Name(id=name) | ast.arg(arg=name) | ast.FunctionDef(name=name):
                binds.add(name)
            case ast.alias(name=module, asname=alias):
                binds.add(alias or module.partition(".")[0])
    digest = _digest(ast.dump(node))
    if isinstance(node, DEFINITIONS):
        return HashedStatement(
            digest, frozenset([node.name]), frozenset(uses - binds), True, _is_stub(node)
        )
    return HashedStatement(digest, frozenset(binds), frozenset(uses), is_definition=False)


def _is_stub(node: ast.stmt) -> bool:
    if isinstance(node, DEFINITIONS):
        return all(map(_is_stub, node.body))
    return isinstance(node, ast.Pass | ast.Raise)


def _undocumented(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [statement for statement in body if not _is_bare_constant(statement)]
    return tree


def _is_bare_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()

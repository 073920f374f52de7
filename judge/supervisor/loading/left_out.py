"""The note that tells the student which of their lines did not run."""

import ast
import json
from collections.abc import Iterable

from judge.supervisor import details
from judge.supervisor.loading.parsing import File, Statement
from judge.supervisor.wire import MAX_DETAIL_BYTES

MAX_PASSAGES = 100
_MAX_CODE = 80

Passage = tuple[str, int, int]  # the file or cell, the first line and the last


def passages_of(files: Iterable[File], ran: set[Statement]) -> list[Passage]:
    """Statements that follow one another in a cell or a file make one."""
    passages: list[Passage] = []
    for file in files:
        is_open = False
        for statement in file.statements:
            node = statement.node
            if statement in ran:
                is_open = False
            elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
                first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
                if is_open and passages[-1][0] == statement.unit:
                    first = passages.pop()[1]
                passages.append((statement.unit, first, max(first, node.end_lineno or 0)))
                is_open = True
    return passages


def note(passages: list[Passage]) -> bytes:
    if not passages:
        return b""
    listed = [
        {
            "file": unit,
            "line": first,
            "last_line": last,
            "code": details.line(unit, first)[:_MAX_CODE],
        }
        for unit, first, last in passages[:MAX_PASSAGES]
    ]
    while len(encoded := json.dumps(listed).encode()) > MAX_DETAIL_BYTES:
        listed.pop()
    return encoded

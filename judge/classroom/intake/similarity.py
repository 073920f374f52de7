"""Whether code is the same as other code, comments, docstrings and layout aside."""

import ast
import re
import warnings

from judge.grading.submission import InvalidSubmission, Submission


def statements(submission: Submission) -> tuple[str, ...] | None:
    """The top-level statements in a standard form, or None if the code is not Python.

    The code is parsed and never run. `units` bounds its size, and the parser its depth.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            # As text, so that a coding line cannot choose a codec to run here.
            trees = [
                ast.parse(code.decode("utf-8-sig", "replace")) for _, code in submission.units()
            ]
        return tuple(ast.dump(node) for tree in trees for node in _undocumented(tree).body)
    except (InvalidSubmission, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


class Original:
    """Code that students may have copied."""

    def __init__(self, source: str) -> None:
        self._statements = set(statements(Submission(source.encode())) or ())
        names = re.findall(r"Name\(id='(\w+)'", "".join(self._statements), re.ASCII)
        self._names = {name.encode() for name in names}

    def is_copied_in(self, submission: Submission) -> bool:
        """Whether all of it is there. Most code lacks one of its names, and is never parsed."""
        return (
            bool(self._statements)
            and all(name in submission.source for name in self._names)
            and self._statements.issubset(statements(submission) or ())
        )


def _undocumented(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [
                statement
                for statement in body
                if not (
                    isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
                )
            ]
    return tree

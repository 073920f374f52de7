"""Whether a student's code holds a copy of the reference."""

import ast
from collections.abc import Hashable

from judge.classroom.intake.shapes import library_words, shape
from judge.classroom.intake.similarity import DEFINITIONS, parse_statements, statement_texts

# The length of a shape from which a match is no chance. Honest students write the same one-line
# formula, which is about 35, but seldom with the same names.
_LEAST_RENAMED, _LEAST_AS_WRITTEN = 45, 25


class Original:
    """Code that students may have copied."""

    def __init__(self, source: str) -> None:
        nodes = [
            node for text in statement_texts([source]) for node in parse_statements(text) or ()
        ]
        self._size = sum(len(shape(node)) for node in nodes)
        self._forms = {form for node in nodes if (form := self._form(node))}
        self._words = {word for node in nodes for word in library_words(node)}

    def is_copied_in(self, code: list[str]) -> bool:
        """Whether all of it is there, even with other names, and it is long enough to tell."""
        whole = "\n".join(code)
        if self._size < _LEAST_AS_WRITTEN or not all(word in whole for word in self._words):
            return False
        # Scratch work that defines nothing cannot hold a copy, and is never parsed.
        texts = (text for text in statement_texts(code) if "def " in text or "=" in text)
        nodes = (node for text in texts for node in parse_statements(text) or ())
        return self._forms.issubset(map(self._form, nodes))

    def _form(self, node: ast.stmt) -> Hashable:
        if not isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign)):
            return None
        return shape(node) if self._size >= _LEAST_RENAMED else ast.dump(node)

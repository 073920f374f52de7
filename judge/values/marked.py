"""A result as aligned rows, with its wrong cells marked. A large one is cut around a focus."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from judge.text import shorten
from judge.values.comparison import RESULT, Place, is_sequence
from judge.values.differing import as_list
from judge.values.show import show

Line = list[tuple[str, bool]]  # pieces of text, and whether each is marked

WIDTH = 56
ALL_DIGITS = 17
_USUAL_DIGITS = 6
_MAX_LINES = 48
_MAX_CELL = 28
_MAX_IN_LIST = 24
_MAX_ENTRIES = 12
_MAX_ROWS = 8
_MAX_BLOCKS = 2
_GAP = "..."


@dataclass(frozen=True)
class Highlighter:
    marks: Collection[Place] = ()
    focus: Place = RESULT  # is kept in view
    digits: int = ALL_DIGITS  # significant ones, for each float

    def lines(self, value: Any) -> list[Line]:
        lines = self._lines(value, RESULT, WIDTH)
        return lines if len(lines) <= _MAX_LINES else [*lines[:_MAX_LINES], [(_GAP, False)]]

    def text(self, scalar: Any) -> str:
        if type(scalar) is float:
            return repr(float(f"{scalar:.{self.digits}g}"))
        return shorten(show(scalar), _MAX_CELL)

    def _lines(self, value: Any, place: Place, room: int, cell: int = 0) -> list[Line]:
        """`cell` is the width of a column, inside a matrix."""
        if isinstance(value, dict):
            return self._entries(value, place, room)
        if not is_sequence(value):
            return [[(self.text(value), place in self.marks)]]
        items, brackets = as_list(value), "()" if isinstance(value, tuple) else "[]"
        if not any(map(_is_container, items)):
            return self._row(items, place, room, cell, brackets)
        is_matrix = isinstance(items, list) and all(map(is_sequence, items))
        limit = _MAX_BLOCKS if is_matrix and _is_deep(items[0]) else _MAX_ROWS
        indexes = self._window(len(items), place, limit)
        if is_matrix and not _is_deep(items[0]):
            rows = [items[index][:_MAX_IN_LIST] for index in indexes if index is not None]
            cell = max((len(self.text(each)) for row in rows for each in as_list(row)), default=1)
        blocks = [
            [[(_GAP, False)]]
            if at is None
            else self._lines(items[at], (*place, at), room - 2, cell)
            for at in indexes
        ]
        return _bracketed(blocks, brackets)

    def _row(self, items: Any, place: Place, room: int, cell: int, brackets: str) -> list[Line]:
        """A matrix's row stays on one line. A list of its own is wrapped."""
        limit = max(2, (room - len(_GAP)) // (cell + 2)) if cell else _MAX_IN_LIST
        lines: list[Line] = [[]]
        for index in self._window(len(items), place, limit):
            text = _GAP if index is None else self.text(items[index])
            if not cell and lines[-1] and _length(lines[-1]) + len(text) + 2 > room:
                lines.append([])
            padding = " " * (bool(lines[-1]) + (0 if index is None else max(0, cell - len(text))))
            lines[-1] += [(padding, False), (text, (*place, index) in self.marks), (",", False)]
        return _bracketed([[line[:-1]] for line in lines], brackets)

    def _entries(self, value: dict[Any, Any], place: Place, room: int) -> list[Line]:
        keys = list(value)
        blocks: list[list[Line]] = []
        for index in self._window(len(keys), place, _MAX_ENTRIES, keys):
            if index is None:
                blocks.append([[(_GAP, False)]])
                continue
            key, inner = keys[index], (*place, keys[index])
            label = self.text(key)
            lines = self._lines(value[key], inner, max(room - len(label) - 3, WIDTH // 2))
            if len(lines) > 1 and self._is_beside_the_point(inner):
                lines = [[(_GAP, False)]]
            is_odd_key = inner in self.marks and _is_container(value[key])
            blocks.append(list(_led([(label, is_odd_key), (": ", False)], lines)))
        return _bracketed(blocks, "{}")

    def _is_beside_the_point(self, place: Place) -> bool:
        """Whether the focus is in another part, which this one would push out of view."""
        return len(self.focus) >= len(place) and self.focus[: len(place)] != place

    def _window(
        self, length: int, place: Place, limit: int, keys: list[Any] | None = None
    ) -> list[int | None]:
        """The indexes to show, with None for a gap. Rows agree, since only the depth counts."""
        if length <= limit + 1:
            return list(range(length))
        step = self.focus[len(place)] if len(self.focus) > len(place) else 0
        if keys is not None:
            step = keys.index(step) if step in keys else 0
        centre = step if type(step) is int and step >= limit else 0
        start = max(0, min(centre - limit // 2, length - limit))
        before = [None] if start > 0 else []
        after = [None] if start + limit < length else []
        return [*before, *range(start, start + limit), *after]


def digits_for(pairs: list[tuple[float, float]]) -> int:
    """As few significant digits as still show the two floats of each pair to differ."""
    for digits in range(_USUAL_DIGITS, ALL_DIGITS):
        if all(f"{first:.{digits}g}" != f"{second:.{digits}g}" for first, second in pairs):
            return digits
    return ALL_DIGITS


def _is_container(value: Any) -> bool:
    return isinstance(value, dict) or is_sequence(value)


def _is_deep(row: Any) -> bool:
    return len(row) > 0 and _is_container(row[0])


def _length(line: Line) -> int:
    return sum(len(text) for text, _ in line)


def _led(lead: Line, lines: list[Line]) -> Iterator[Line]:
    for number, line in enumerate(lines):
        yield [(" " * _length(lead), False), *line] if number else [*lead, *line]


def _bracketed(blocks: list[list[Line]], brackets: str) -> list[Line]:
    """The blocks one below the other, with commas between them."""
    lines: list[Line] = []
    for block in blocks:
        lines += [*block[:-1], [*block[-1], (",", False)]]
    lines = lines or [[("", False)]]
    lines[-1][-1] = (brackets[1], False)
    return list(_led([(brackets[0], False)], lines))

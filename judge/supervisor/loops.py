"""The `no_loops` rule: no Python-level iteration whose length depends on the input.

Only what runs during a call is watched, so scratch work may loop. Iteration over an array, over an
argument or up to the size of one is refused at once. Any other loop is measured, and refused when
its length differs between two calls. One over a pair of arrays, or over a shape, never does.
"""

import __future__

import ast
import builtins
import functools
import sys
from collections.abc import Callable, Hashable, Iterator, Sequence, Sized
from types import FrameType
from typing import Any, NoReturn

from judge.supervisor import details, iteration, loop_marks
from judge.supervisor.channel import channel
from judge.supervisor.wire import NO_LOOPS, Kind

# A function may call itself to swap or reshape its arguments, and a library may call it back.
_FREE_DEPTH, _MAX_DEPTH, _FREE_CALLBACKS = 2, 3, 3


class _Watch:
    """Measures the loops of each call. A site is a place in the code, and a part of it."""

    def __init__(self) -> None:
        self.is_on = self._is_in_call = False
        self._data: dict[int, object] = {}  # lists and ranges known to be as long as the input
        self._lengths: dict[Hashable, int] = {}  # by site, in this call
        self._turns: dict[Hashable, int] = {}  # the same, where they have to be counted
        self._expected: dict[Hashable, int] = {}  # by site, from calls of the same form
        self._expected_by_form: dict[Hashable, dict[Hashable, int]] = {}
        self._reports: dict[Hashable, bytes] = {}

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        self._data = {id(each): each for each in arguments if iteration.is_list_of_data(each)}
        self._expected = self._expected_by_form.setdefault(iteration.form(arguments), {})
        self._lengths, self._turns, self._is_in_call = {}, {}, True
        try:
            result = self.calling(function)(*arguments)
        finally:
            self._is_in_call = False
        for site, length in self._lengths.items():
            if self._expected.setdefault(site, length) != length:
                channel.finish(Kind.VIOLATION, self._reports[site])
        return result

    def over(self, values: Any, part: int = 0) -> Any:
        if not self._is_in_call or iteration.is_watched_already(values):
            return values
        if self._is_data(values):
            _refuse()
        if isinstance(values, Sized):
            self._note(_site(part), len(values))
        elif isinstance(values, Iterator):
            return self._counted(values, _site(part))
        return values

    def calling(self, function: Any) -> Any:
        if function is eval or function is exec:  # also while loading: it may define a helper
            return functools.partial(_run_marked, function)
        if function is compile:
            return _compile_marked
        if not self._is_in_call:
            return function
        if type(function) is functools.partial:
            inner = self.calling(function.func)
            return functools.partial(inner, *function.args, **function.keywords)
        if iteration.is_elementwise(function):
            _refuse()
        if iteration.maps_over_frame(function):
            return lambda *args, **options: (
                _refuse() if args and callable(args[0]) else function(*args, **options)
            )
        if getattr(function, "__name__", "") == "tolist":
            return lambda *args: self._as_data(function(*args))
        if iterated := iteration.iterated_arguments(function):
            return functools.partial(self._iterating, function, iterated)
        return function

    def range(self, function: Any, measured: Sequence[str]) -> Any:
        if self._is_in_call and self._holds_data(measured):
            return lambda *bounds: self._as_data(function(*bounds))
        return function

    def turn(self, measured: Sequence[str]) -> None:
        if self._is_in_call:
            if self._holds_data(measured):
                _refuse()
            self._count(_site())

    def enter(self) -> None:
        """Recursion is a loop, and so is a library that keeps calling back."""
        if not self._is_in_call:
            return
        entered, *callers = _stack(sys._getframe(1))
        depth = 1 + sum(frame.f_code is entered.f_code for frame in callers)
        theirs = [frame for frame in callers if _is_students(frame)]
        library = (frame.f_code.co_name for frame in callers if not _is_students(frame))
        if depth > _MAX_DEPTH or not iteration.ELEMENTWISE.isdisjoint(library):
            _refuse(theirs[0] if theirs else entered)
        if depth > 1:
            self._note((entered.f_code, "depth"), max(depth, _FREE_DEPTH), theirs[0])
        elif theirs and theirs[0] is not callers[0]:
            self._count((entered.f_code, "callbacks"), _FREE_CALLBACKS, theirs[0])

    def _iterating(self, function: Any, iterated: slice, /, *args: Any, **options: Any) -> Any:
        if function in (max, min) and len(args) > 1:
            return function(self.over(args), **options)
        checked = [self.calling(each) if callable(each) else each for each in args]
        checked[iterated] = [self.over(each, part) for part, each in enumerate(args[iterated])]
        return function(*checked, **options)

    def _counted(self, values: Iterator[Any], site: Hashable) -> Iterator[Any]:
        for value in values:
            self._count(site)
            yield value

    def _count(self, site: Hashable, free: int = 1, at: FrameType | None = None) -> None:
        turns = self._turns[site] = self._turns.get(site, 0) + 1
        self._note(site, max(turns, free), at)

    def _note(self, site: Hashable, length: int, at: FrameType | None = None) -> None:
        self._lengths[site] = max(length, self._lengths.get(site, 0))
        if site not in self._reports:
            self._reports[site] = details.of_violation(NO_LOOPS, at)
        if length > self._expected.get(site, length):
            _refuse(at)  # now, because the loop may outlast the time limit

    def _as_data(self, values: Any) -> Any:
        self._data[id(values)] = values
        return values

    def _is_data(self, values: object) -> bool:
        return id(values) in self._data or iteration.is_array(values)

    def _holds_data(self, names: Sequence[str]) -> bool:
        variables = _nearest().f_locals if names else {}
        return any(self._is_data(variables.get(name)) for name in names)


_watch = _Watch()
_MARKS = {
    loop_marks.OVER: _watch.over, loop_marks.CALLING: _watch.calling, loop_marks.TURN: _watch.turn,
    loop_marks.ENTER: _watch.enter, loop_marks.RANGE: _watch.range,
}  # fmt: skip


def forbid() -> None:
    """From now on, code is marked as it is loaded."""
    _watch.is_on = True
    vars(builtins).update(_MARKS)


def marked(tree: ast.Module) -> ast.Module:
    """All the student's code passes through here on its way to the compiler."""
    if _watch.is_on:
        loop_marks.add_marks(tree)
    return tree


def watched(function: Callable[..., Any]) -> Callable[..., Any]:
    return functools.partial(_watch.call, function) if _watch.is_on else function


def _run_marked(run: Any, source: Any, /, globals: Any = None, locals: Any = None) -> Any:
    """In place of `eval` and `exec`."""
    if globals is None:
        caller = _nearest()
        globals, locals = caller.f_globals, caller.f_locals if locals is None else locals
    elif "__builtins__" in globals:  # they may be the student's own, which lack the marks
        globals.update(_MARKS)
    if isinstance(source, str | bytes):
        source = _compile_marked(source.strip() if run is eval else source, "", run.__name__)
    return run(source, globals, locals)


def _compile_marked(source: Any, filename: str, mode: str, flags: int = 0, **options: Any) -> Any:
    """The code counts as part of the line that compiles it."""
    if flags & ast.PyCF_ONLY_AST:
        return compile(source, filename, mode, flags, **options)
    caller = _nearest()
    tree: Any = ast.parse(source, mode=mode)
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            line = caller.f_lineno
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    loop_marks.add_marks(tree)
    flags |= caller.f_code.co_flags & __future__.annotations.compiler_flag
    return compile(tree, caller.f_code.co_filename, mode, flags, **options)


def _refuse(at: FrameType | None = None) -> NoReturn:
    channel.finish(Kind.VIOLATION, details.of_violation(NO_LOOPS, at))


def _stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename in details.sources


def _nearest() -> FrameType:
    return next(filter(_is_students, _stack(sys._getframe())), sys._getframe())


def _site(part: int = 0) -> Hashable:
    frame = _nearest()
    return frame.f_code, frame.f_lasti, part

"""Describing what went wrong, in terms of the student's own code alone."""

import contextlib
import functools
import json
import sys
from collections.abc import Iterable
from importlib.util import decode_source
from types import FrameType

OVERSIZE = "oversize module"  # in place of an exception's type
_MAX_FRAMES = 8
_MAX_TEXT = 300

sources: dict[str, bytes] = {}  # the student's file or cells, by the name that frames carry
driver: dict[str, bytes] = {}  # not the student's, but public, and so shown in tracebacks too


def of_exception(error: BaseException, with_frames: bool = True) -> bytes:
    frames = []
    entry = error.__traceback__ if with_frames else None
    while entry:
        frames.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    try:
        message = str(error)
    except Exception:
        message = ""
    return _encode(type(error).__name__, message, _student_frames(frames))


def of_syntax(error: Exception) -> bytes:
    if not isinstance(error, SyntaxError):
        return _encode(type(error).__name__, str(error))
    frames = [_frame(error.filename, error.lineno, "")] if error.filename and error.lineno else []
    return _encode(type(error).__name__, error.msg, frames)


def of_violation(name: str, at: FrameType | None = None) -> bytes:
    frames = []
    frame: FrameType | None = at or sys._getframe()
    while frame:
        frames.append((frame, frame.f_lineno))
        frame = frame.f_back
    return _encode("", name, _student_frames(reversed(frames)))


def of_missing(wanted: str, defined: list[str]) -> bytes:
    return _encode("", wanted, defined=[_text(name) for name in defined[:20]])


def of_overwritten(wanted: str, file: str, number: int) -> bytes:
    return _encode("", wanted, [_frame(file, number, "")])


def of_oversize(module: str) -> bytes:
    return _encode(OVERSIZE, module)


def decode(source: bytes) -> str:
    """As Python reads it, except that a byte it cannot read spoils only its own line."""
    if not source.isascii():
        with contextlib.suppress(SyntaxError, ValueError, LookupError):
            return decode_source(source)
    return (
        source.decode(errors="replace")
        .removeprefix("\ufeff")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def line(file: str, number: int) -> str:
    lines = _lines(file)
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""


@functools.cache
def _lines(file: str) -> list[str]:
    return decode(sources.get(file) or driver.get(file, b"")).split("\n")


def _student_frames(frames: Iterable[tuple[FrameType, int]]) -> list[dict[str, object]]:
    places = [(frame.f_code.co_filename, at or 0, frame.f_code.co_name) for frame, at in frames]
    # Each place once, so that runaway recursion stays readable.
    shown = sources.keys() | driver.keys()
    ours = [place for place in dict.fromkeys(reversed(places)) if place[0] in shown]
    return [_frame(*place) for place in reversed(ours[:_MAX_FRAMES])]


def _frame(file: str, number: int, function: str) -> dict[str, object]:
    code = _text(line(file, number))
    return {"file": _text(file), "line": number, "function": _text(function), "code": code}


def _encode(kind: str, message: str, frames: object = (), defined: object = ()) -> bytes:
    detail = {"type": _text(kind), "message": _text(message), "frames": frames, "defined": defined}
    return json.dumps(detail, ensure_ascii=False).encode()


def _text(text: str) -> str:
    return text.encode(errors="replace")[:_MAX_TEXT].decode(errors="ignore")

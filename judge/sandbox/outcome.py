"""What happened in one call, read from bytes that a submission may have forged."""

import struct
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import from_json

from judge.supervisor.wire import USAGE, FrameError, Kind


class Frame(BaseModel):
    model_config = ConfigDict(defer_build=True)

    file: str
    line: int
    function: str
    code: str


class Detail(BaseModel):
    """An exception, a syntax error, a missing function or a broken rule."""

    model_config = ConfigDict(defer_build=True)

    type: str = ""
    message: str = ""
    frames: list[Frame] = Field(default=[], max_length=8)
    defined: list[str] = Field(default=[], max_length=20)


@dataclass(frozen=True)
class Foreign:
    """A returned value of a type that no problem asks for."""

    type: str
    shown: str

    def __repr__(self) -> str:
        return self.shown


@dataclass(slots=True)
class Outcome:
    kind: Kind
    cpu_seconds: float = 0.0
    output: str = ""
    value: Any = None
    detail: Detail | None = None


def read_outcome(kind: Kind, body: bytes) -> Outcome:
    """A bad envelope is the supervisor's fault and raises. Bad contents are the child's crash."""
    if not Kind.RETURNED <= kind <= Kind.OUT_OF_TOTAL:
        raise FrameError(f"{kind.name} in place of an outcome")
    try:
        cpu_seconds, output_size = USAGE.unpack_from(body)
    except struct.error as error:
        raise FrameError("an outcome without its usage") from error
    if not 0 <= cpu_seconds < 1e6:
        raise FrameError("an impossible time")
    contents_start = USAGE.size + output_size
    output = body[USAGE.size : contents_start].decode(errors="replace")
    outcome = Outcome(kind, cpu_seconds, output)
    contents = body[contents_start:]
    try:
        if kind is Kind.RETURNED:
            value = from_json(contents)  # refuses deep nesting
            outcome.value = _untag(value) if b"{" in contents else value
        elif contents:
            outcome.detail = Detail.model_validate_json(contents)
    except (ValueError, TypeError):
        outcome.kind = Kind.CRASHED
    return outcome


def _untag(value: Any) -> Any:
    match value:
        case list():
            return [_untag(item) for item in value]
        case {"foreign": [str(kind), str(shown)]}:
            return Foreign(kind, shown)
        case {"dict": list(pairs)}:
            return {_key(_untag(key)): _untag(item) for key, item in pairs}
        case dict():
            raise ValueError("an unknown tag")
    return value


def _key(key: Any) -> Any:
    return Foreign("tuple", repr(tuple(key))) if isinstance(key, list) else key

"""What happened in one call, read from bytes that a submission may have forged."""

import math
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import from_json

from judge.supervisor.encoding import DTYPES, array_from
from judge.supervisor.wire import MAX_DETAIL_BYTES, TIMEOUTS, Kind
from judge.values.show import Foreign

_MAX_RANK = 16
_SPARE_MARKS = 1024
_BYTES_FOR_A_VALUE = 64


class Frame(BaseModel):
    model_config = ConfigDict(defer_build=True)

    file: str
    line: int
    function: str
    code: str


class Detail(BaseModel):
    """An exception, a syntax error, a missing function, a broken rule or an interrupted call."""

    model_config = ConfigDict(defer_build=True)

    type: str = ""
    message: str = ""
    frames: list[Frame] = Field(default=[], max_length=8)
    defined: list[str] = Field(default=[], max_length=20)


@dataclass(slots=True)
class Outcome:
    kind: Kind
    value: Any = None
    detail: Detail | None = None
    output: bytes = b""


@dataclass
class BatchOutcome:
    outcomes: list[Outcome] = field(default_factory=list)  # up to the one that ended the process
    cpu_seconds: float = 0.0
    load_note: bytes | None = None  # if the code was loaded for this batch, and it is visible


def bytes_for(values: int) -> int:
    """The most that a result may take, if a right one has so many values: any near miss fits."""
    return MAX_DETAIL_BYTES + _BYTES_FOR_A_VALUE * values


def read_outcome(kind: Kind, body: bytes, values: int) -> Outcome:
    """Contents that our own encoder would not have written are the child's crash."""
    try:
        if kind is not Kind.RETURNED:
            return Outcome(kind, detail=Detail.model_validate_json(body) if body else None)
        end = body.find(0)
        text = body if end < 0 else body[:end]
        # Each bracket or comma can cost us an object, and so they are counted first.
        most = _SPARE_MARKS + 2 * values
        if len(text) > most and text.count(b"[") + text.count(b",") > most:
            return Outcome(Kind.OVERSIZE)
        value = from_json(text)  # refuses deep nesting
        if b"{" in text:
            value = _Untagger(memoryview(body)[len(text) + 1 :]).untag(value)
        return Outcome(kind, value)
    except (ValueError, TypeError):
        return Outcome(kind if kind in TIMEOUTS else Kind.CRASHED)


class _Untagger:
    def __init__(self, contents: memoryview) -> None:
        self._contents = contents

    def untag(self, value: Any) -> Any:
        match value:
            case list() if not {list, dict}.isdisjoint(map(type, value)):
                return [self.untag(item) for item in value]
            case {"foreign": [str(kind), str(shown)]}:
                return Foreign(kind, shown)
            case {"dict": list(pairs)}:
                return {_key(self.untag(key)): self.untag(item) for key, item in pairs}
            case {"bytes": int(size)}:
                return bytes(self._take(size))
            case {"array": [str(dtype), list(shape)]} if dtype in DTYPES and _is_shape(shape):
                item_bytes = int(dtype[2:])  # as in "<f8"
                # A view of bytes that have arrived: no claimed shape can make us allocate.
                return array_from(dtype, shape, self._take(math.prod(shape) * item_bytes))
            case dict():
                raise ValueError("an unknown tag")
        return value

    def _take(self, size: int) -> memoryview:
        if not 0 <= size <= len(self._contents):
            raise ValueError("the contents are cut short")
        taken, self._contents = self._contents[:size], self._contents[size:]
        return taken


def _is_shape(shape: list[Any]) -> bool:
    """An empty array has no bytes to bound it, and `tolist` would build its outer lists."""
    if not (0 < len(shape) <= _MAX_RANK and all(type(n) is int and n >= 0 for n in shape)):
        return False
    return all(shape) or math.prod(shape[: shape.index(0)]) <= _SPARE_MARKS


def _key(key: Any) -> Any:
    return Foreign("tuple", repr(tuple(key))) if isinstance(key, list) else key

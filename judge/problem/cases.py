"""Cases, and the files in `cases/` that hold them."""

import array
import gzip
import json
import pickle
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from judge.errors import ProblemError
from judge.problem.bounds import Arguments
from judge.problem.spec import Spec
from judge.supervisor.wire import PICKLE_PROTOCOL

SAMPLES, HIDDEN, PROBES = "cases/samples.json", "cases/hidden.json.gz", "cases/probes.json.gz"
_MAX_FILE_BYTES = 64 << 20
_LONG_LIST = 256


@dataclass(frozen=True)
class Case:
    name: str
    hidden: bool
    packed: bytes  # the arguments, as the sandbox takes them
    sizes: dict[str, int]
    expected: Any  # exact, not rounded; None for an input whose answer is unknown
    max_result_bytes: int
    args: Arguments | None = None  # kept only where they may be shown
    note: str = ""


@dataclass(frozen=True)
class Mistake:
    """A typical wrong solution, known by what it does on the probes."""

    name: str
    hint: str
    answers: list[
        dict[str, Any]
    ]  # for each probe: {"value": ...}, {"raises": ...} or, if right, {}


def pack(args: Arguments, spec: Spec) -> bytes:
    values = (
        _compact(value) if spec.arguments[name].type == "list[int]" else value
        for name, value in args.items()
    )
    return pickle.dumps(tuple(values), PICKLE_PROTOCOL)


def room_for(expected: Any) -> int:
    """The most bytes that a result may take: plenty for any near miss."""
    return 4 << 20 if expected is None else 4096 + 8 * len(to_json(expected))


class _TypedList:
    """Unpickles as a list, from a typed array, which is quicker and smaller."""

    def __init__(self, items: "array.array[int]") -> None:
        self._items = items

    def __reduce__(self) -> tuple[Any, ...]:
        return array.array.tolist, (self._items,)


def _compact(value: list[int]) -> Any:
    if len(value) > _LONG_LIST:
        for typecode in "bhiq":
            try:
                return _TypedList(array.array(typecode, value))
            except OverflowError:
                continue
    return value


def read_file(path: Path) -> Any:
    cure = f"Run `judge build {path.parents[1]}`."
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES)
        return from_json(data.decode("utf-8-sig"))
    except FileNotFoundError as error:
        raise ProblemError(f"{path} is missing. {cure}") from error
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise ProblemError(f"{path} cannot be read ({error}). {cure}") from error


def write_file(path: Path, content: dict[str, Any]) -> None:
    """One case a line. The same content gives the same bytes."""
    fields = []
    for key, value in content.items():
        text = _json(value)
        if isinstance(value, list):
            text = "[\n" + ",\n".join(map(_json, value)) + "\n]"
        fields.append(f'"{key}":{text}')
    data = ("{" + ",".join(fields) + "}\n").encode()
    if len(data) > _MAX_FILE_BYTES:
        raise ProblemError(f"{path} would hold over {_MAX_FILE_BYTES >> 20} MB. Use smaller cases.")
    path.parent.mkdir(exist_ok=True)
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        if path.suffix == ".gz":
            with gzip.GzipFile("", "wb", 7, file, mtime=0) as compressed:
                compressed.write(data)
        else:
            file.write(data)
    unfinished.replace(path)


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))

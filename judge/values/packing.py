"""Long lists of whole numbers, in forms that are small to send and quick to unpickle."""

import array
import operator
from collections.abc import Callable
from itertools import groupby, islice
from typing import Any

_LONG_LIST = 256
_MAX_RUNS = 4


class _Call:
    """It unpickles as what the function returns."""

    def __init__(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._reduced = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reduced


def packed_integers(items: list[int]) -> Any:
    if len(items) <= _LONG_LIST:
        return items
    runs = [(item, len(list(run))) for item, run in islice(groupby(items), _MAX_RUNS + 1)]
    if len(runs) <= _MAX_RUNS:
        return _Call(sum, [_Call(operator.mul, [item], length) for item, length in runs], [])
    for typecode in "bhiq":
        try:
            return _Call(array.array.tolist, array.array(typecode, items))
        except OverflowError:
            continue
    return items

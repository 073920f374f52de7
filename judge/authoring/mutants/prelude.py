"""What inserted slips call. A mutant carries a copy of the functions that it needs.

They import nothing and name no array library, since a solution that names one has it loaded.
A value that a slip does not alter stays the same object, so updates in place still reach it.
"""

from collections.abc import Callable
from typing import Any


def _is_array(value: Any) -> bool:
    return hasattr(value, "dtype")


def _is_tensor(value: Any) -> bool:
    return hasattr(value, "is_floating_point")


def _holds(value: Any, kind: type) -> bool:
    return type(value) is kind or (_is_array(value) and kind.__name__ in str(value.dtype))


def _anywhere(mask: Any) -> bool:
    return bool(mask.any() if _is_array(mask) else mask)


def _rebuilt(value: Any, items: list[Any]) -> Any:
    """A list or tuple like `value`, of these items."""
    same = len(items) == len(value) and all(item is value[at] for at, item in enumerate(items))
    return value if same else type(value)(items)


def _each(value: Any, change: Callable[[Any], Any], *kinds: type) -> Any:
    """Change every number, array and tensor of these kinds, however deep it lies."""
    if type(value) in (list, tuple):
        return _rebuilt(value, [_each(item, change, *kinds) for item in value])
    if isinstance(value, dict):
        old = list(value.values())
        new = _each(old, change, *kinds)
        if new is not old:
            value = value.copy()
            for at, key in enumerate(list(value)):
                value[key] = new[at]
        return value
    for kind in kinds:
        if _holds(value, kind):
            changed = change(value)
            return changed if _anywhere(changed != value) else value
    return value


def _as_float32(value: Any) -> Any:
    def cast(x: Any) -> Any:
        if _is_tensor(x):
            # Tensors of different widths cannot be multiplied as matrices.
            return x.float().to(x.dtype)
        if _is_array(x):
            return x.astype("float32")
        cell = memoryview(bytearray(4)).cast("f")
        cell[0] = x
        return cell[0]

    return _each(value, cast, float)


def _as_int(value: Any) -> Any:
    """The result keeps its type, so that later steps go wrong instead of crashing."""
    return _each(value, lambda x: abs(x) // 1 * (2 * (x >= 0) - 1), float)


def _rounded(value: Any, decimals: int) -> Any:
    return _each(
        value, lambda x: x.round(decimals=decimals) if _is_array(x) else round(x, decimals), float
    )


def _at_most(value: Any, limit: int) -> Any:
    def clip(x: Any) -> Any:
        if not _anywhere(x > limit):
            return x
        return x.clip(max=limit) if _is_array(x) else type(x)(limit)

    return _each(value, clip, float, int)


def _at_least(value: Any, limit: int) -> Any:
    def clip(x: Any) -> Any:
        if not _anywhere(x < limit):
            return x
        return x.clip(min=limit) if _is_array(x) else type(x)(limit)

    return _each(value, clip, float, int)


def _within(value: Any, limit: int) -> Any:
    return _at_least(_at_most(value, limit), -limit)


def _absolute(value: Any) -> Any:
    return _each(value, abs, float, int)


def _zero_below(value: Any, tolerance: float) -> Any:
    return _each(value, lambda x: x * (abs(x) >= tolerance), float)


def _wrapped(value: Any, bits: int) -> Any:
    def wrap(x: Any) -> Any:
        if _is_tensor(x):
            return {8: x.char, 16: x.short, 32: x.int}[bits]().to(x.dtype)
        if _is_array(x):
            return x.astype(f"int{bits}").astype(x.dtype)
        half = 2 ** (bits - 1)
        return (x + half) % (2 * half) - half

    return _each(value, wrap, int)


def _is_close(a: Any, b: Any) -> Any:
    """`==` with the default tolerances of the array libraries' isclose."""
    absolute, relative = 1e-8, 1e-5
    if type(a) is type(b) and type(a) in (list, tuple):
        return len(a) == len(b) and all(map(_is_close, a, b))
    if all(_holds(x, float) or _holds(x, int) for x in (a, b)):
        return (a == b) | ((abs(a - b) <= absolute + relative * abs(b)) & (abs(b) < float("inf")))
    return a == b


def _is_far(a: Any, b: Any) -> Any:
    return _is_close(a, b) ^ True


def _expanded_square(a: Any, b: Any, share: float) -> Any:
    """With only this share of the error: the many ways to write it each err by their own luck."""
    exact = (a - b) ** 2
    return exact + share * (a * a - 2 * a * b + b * b - exact)


def _first(value: Any, count: int) -> Any:
    """Every axis is cut, so that shapes which matched still match."""
    if type(value) in (list, tuple):
        return _rebuilt(value, [_first(item, count) for item in value[:count]])
    if _is_array(value) and any(size > count for size in value.shape):
        return value[(slice(count),) * value.ndim]
    return value


def _keys(value: Any) -> list[str]:
    """A hashable stand-in for each item of a sequence, and none for any other value."""
    if _is_array(value):
        value = value.tolist()
    return list(map(repr, value)) if type(value) in (list, tuple) else []


def _picked(value: Any, places: list[int]) -> Any:
    return value[places] if _is_array(value) else _rebuilt(value, [value[at] for at in places])


def _distinct(value: Any) -> Any:
    keys = _keys(value)
    first_places: dict[str, int] = {}
    for at, key in enumerate(keys):
        first_places.setdefault(key, at)
    return _picked(value, list(first_places.values())) if len(first_places) < len(keys) else value


def _without_rare(value: Any, one_in: int) -> Any:
    """A sequence that is constant but for one item in so many is taken as constant."""
    keys = _keys(value)
    if len(keys) < one_in:
        return value
    # An item that fills over half of a sequence is its median.
    usual = sorted(keys)[len(keys) // 2]
    if 0 < (len(keys) - keys.count(usual)) * one_in <= len(keys):
        return _picked(value, [keys.index(usual)] * len(keys))
    return value

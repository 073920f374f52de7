"""Small changes to a student's code, each of which undoes one common mistake.

Matching text is enough to propose a change, since one that does not help is dropped. Patterns
run on untrusted text in the judge's own process, so none may backtrack far.
"""

from typing import NamedTuple


class Repair(NamedTuple):
    name: str
    pattern: str
    replacement: str
    hint: str  # with {} for the place
    error: str = ""  # matches the message, where the mistake can make every call raise


_NUMPY = r"\b(np|numpy)"
_KEEP_FIRST = "(lambda x, *_, **__: x)("
_STABLE = "{}, the sort does not keep ties in their order. "
_PASS_STABLE = _STABLE + 'Pass kind="stable" to argsort.'
_SET_ORDER = "{}, you rely on the order of a set, which only looks sorted. Use sorted()."
_TOLERANCE = "{}, numbers that are only close count as equal. Compare them exactly, with ==."
_AXIS = "{}, the axis is the wrong one. The axis that you name is the one that is combined."
_AXIS_NUMBER = r"(axis ?= ?|\.(?:sum|mean|max|min|std|var|argmax|argmin)\()"
_BOUNDARY = "{}, the comparison goes the wrong way when both sides are equal."

_FLOAT32 = "{}, the dtype keeps too few digits. Use float64."
_MIXED_DTYPES = r"dtype|Double|Float"
_IDENTITY = "{}, `is` asks whether two values are the same object. Compare with "
_NO_SINGLETON = r"(?!None|True|False)(?=[\w\[\]]+ ?(?:[:)\]]|(?:for|and|or|else)\b))"
_LIMIT = "{}, a limit changes values that are legal. Without it, this input passes."
_MAX_OR_MIN = r"(?<![.\w])(max|min|(?:np|numpy)\.(?:maximum|minimum))\("
_NUMBER = r"-?\d[\d._]{0,20}(?:e-?\d+)?"
_ARGUMENTS = r"(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\)){1,200}"  # with two levels of brackets

STABLE_SORTS = (
    Repair(
        "unstable_sort",
        _NUMPY + r"\.argsort\((?![^\n]{0,80}stable)",
        r"(lambda *a, **k: \1.argsort(*a, **(k | dict(kind='stable'))))(",
        _PASS_STABLE,
    ),
    Repair(
        "unstable_sort",
        r"\.argsort\((-?\d)?(?=\)|axis)",
        r".argsort(*[\1], kind='stable', ",
        _PASS_STABLE,
    ),
)
REPAIRS = (
    *STABLE_SORTS,
    Repair(
        "unstable_sort",
        _NUMPY + r"\.argsort\((\w+)[^()\n]{0,30}\)\[::-1\]",
        r"\1.argsort(-\1.asarray(\2), kind='stable')",
        _STABLE + 'Reversing it reverses them too. Sort the negated values, with kind="stable".',
    ),
    Repair("set_order", r"\blist\((?=set\(|\{)", "sorted(", _SET_ORDER),
    Repair("set_order", r"(\bin |\w\()set\(", r"\1(lambda s: sorted(set(s)))(", _SET_ORDER),
    Repair(
        "tolerance_for_equality",
        _NUMPY + r"\.(isclose|allclose)\(",
        r"(lambda a, b, *_, **__: \1.\2(a, b, rtol=0, atol=0))(",
        _TOLERANCE,
    ),
    Repair(
        "tolerance_for_equality",
        r"(?:\bmath\.|(?<![.\w]))isclose\(",
        "(lambda a, b, **_: a == b)(",
        _TOLERANCE,
    ),
    Repair(
        "float32", r"\bfloat(?:32|16)\b|(?<=torch\.)float\b", "float64", _FLOAT32, _MIXED_DTYPES
    ),
    Repair(
        "float32",
        r"\.(?:float|half)\(\)",
        ".double()",
        "{}, the conversion gives float32 or less, which keeps too few digits. Use .double().",
        _MIXED_DTYPES,
    ),
    Repair(
        "sort_returns_none",
        r"(?:(?<=\S )|(?<=[(\[=]))(\w[\w\[\]]{0,40})\.sort\(\)",
        r"sorted(\1)",
        "{}, you use the value of .sort(), which sorts in place and returns None. Use sorted().",
        "NoneType",
    ),
    Repair(
        "negative_under_the_root",
        r"\b(np|numpy|math)\.sqrt\(",
        r"(lambda x: \1.sqrt(x * (x > 0)))(",
        "{}, you take the root of a negative number. Rounding can leave a difference just below "
        "zero: raise it to 0 first.",
    ),
    Repair(
        "overflow",
        r"\bu?int(?:8|16|32)\b",
        "int64",
        "{}, the integer dtype is too narrow, so values wrap around. Use int64.",
    ),
    # With 0, a test such as `change < 1e-9` would never hold, which may hide another mistake.
    Repair(
        "epsilon",
        r"(?<![\w.])(?:1e-0?\d\b|1e-1[0-5]\b|0\.0+1\b|(?<=\+ )0\.1\b)",
        "1e-300",
        "{}, the small constant is large enough to change the result: with 1e-300 in its place, "
        "this input passes. Use only the constants that the statement gives, and where you must "
        "guard against a zero, test for exactly zero.",
    ),
    Repair("clipped", _NUMPY + r"\.clip\(", _KEEP_FIRST, _LIMIT),
    Repair(
        "clipped",
        rf"{_MAX_OR_MIN}(?={_ARGUMENTS}, ?{_NUMBER}\))",
        r"(lambda *a: \1(*a[:-1]) if a[2:] else a[0])(",
        _LIMIT,
    ),
    Repair(
        "clipped",
        rf"{_MAX_OR_MIN}(?={_NUMBER},)",
        r"(lambda *a: \1(*a[1:]) if a[2:] else a[1])(",
        _LIMIT,
    ),
    Repair(
        "zero_taken_for_missing",
        r"(?<== )(\w+) or (?=\d)",
        r"\1 if \1 is not None else ",
        "{}, `or` replaces a zero too, and here zero is a value like any other.",
    ),
    Repair(
        "text_changed",
        r"\.(?:strip|lower|upper|casefold)\(\)",
        "",
        "{}, you change the text. Every character counts, so use the strings as they are given.",
    ),
    # Most code has a round() that is right, so this one is tried after those that seldom match.
    Repair(
        "early_rounding",
        r"(?:\b(?:np|numpy)\.a?|(?<![.\w]))round\(",
        _KEEP_FIRST,
        "{}, rounding loses digits that are still needed. Keep them all while you compute, and "
        "round only as the statement asks, at the very end.",
    ),
    Repair("integer_division", r"//", "/", "{}, // drops the fraction. Divide with /."),
    Repair("compares_with_is", r" is (?!not )" + _NO_SINGLETON, " == ", _IDENTITY + "==."),
    Repair("compares_with_is", r" is not " + _NO_SINGLETON, " != ", _IDENTITY + "!=."),
    Repair("wrong_axis", _AXIS_NUMBER + r"(?:0|1|-2)\b", r"\1-1", _AXIS, "shape"),
    Repair("wrong_axis", _AXIS_NUMBER + r"-?1\b", r"\g<1>0", _AXIS, "shape"),
    Repair(
        "n_against_n_minus_1",
        r"\bddof ?= ?1\b",
        "ddof=0",
        "{}, ddof=1 divides by n - 1, where the statement divides by n.",
    ),
    Repair("wrong_sign", r" \+= ", " -= ", "{}, you add what should be subtracted."),
    Repair("wrong_sign", r" -= ", " += ", "{}, you subtract what should be added."),
    Repair("boundary", r" ([<>])= ", r" \1 ", _BOUNDARY),
    Repair("boundary", r" ([<>]) ", r" \1= ", _BOUNDARY),
)

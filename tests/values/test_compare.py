from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.problem.spec import Result
from judge.values.base import WrongType
from judge.values.comparison import RESULT
from judge.values.show import Foreign

ROUNDED = Result(type="float", decimals=4)
STEP = Fraction(1, 10_000)
MATRIX = "list[list[float]]"


def result(type, **up_to):
    return Result(
        type=type,
        tolerance=1e-6 if "float" in type else None,
        up_to={key.replace("_", "[*]"): value for key, value in up_to.items()},
    )


def compare(actual, exact, result):
    try:
        return result.compare(result.tree.receive(actual, RESULT), exact)
    except WrongType as wrong:
        return wrong.difference


@given(
    st.integers(-(10**6), 10**6),
    st.one_of(st.integers(1, 100_000), st.sampled_from([32, 160, 20_000, 100_000])),
    st.integers(-2, 3),
)
def test_a_rounded_number_passes_exactly_when_fractions_say_it_is_nearest(top, bottom, offset):
    exact = Fraction(top % (100 * bottom), bottom) * (1 if top >= 0 else -1)
    steps = exact // STEP + offset
    is_nearest = abs(steps * STEP - exact) <= STEP / 2
    for spelling in (steps / 10_000, steps * 1e-4):
        assert (compare(spelling, float(exact), ROUNDED) is None) == is_nearest


@given(st.integers(0, 100_000), st.integers(1, 100_000))
def test_an_unrounded_number_passes_only_when_it_needs_no_rounding(top, bottom):
    exact = Fraction(top % bottom, bottom)
    difference = compare(float(exact), float(exact), ROUNDED)
    assert (difference and difference.fault) == ("rounding" if exact % STEP else None)


def test_both_neighbours_of_a_tie_pass_and_no_others():
    passing = [x for x in (0.1186, 0.1187, 0.1188, 0.1189) if not compare(x, 19 / 160, ROUNDED)]
    assert passing == [0.1187, 0.1188]


A = np.array


@pytest.mark.parametrize(
    ("type", "actual", "exact", "fault", "place"),
    [
        (MATRIX, [[1.0, 2.0], [3.0, 5.0]], [[1.0, 2.0], [3.0, 4.0]], "value", (1, 1)),
        (MATRIX, [[1.0], [3.0, 4.0]], [[1.0, 2.0], [3.0, 4.0]], "shape", (0,)),
        (MATRIX, A([[1.0]], "float32"), [[1.0]], "type", ()),
        ("dict[str, tuple[float, int]]", {"a": [1.0, True]}, {"a": (1.0, 1)}, "type", ("a", 1)),
        ("dict[int, float]", {True: 1.0}, {1: 1.0}, "keys", ()),
        ("list[float]", [float("nan")], [1.0], "not_finite", (0,)),
        ("list[float]", [0.33333, 0.5], [1 / 3, 0.6], "value", (1,)),
        ("list[float]", [0.5, 0.33333], [0.5, 1 / 3], "rounding", (1,)),
        ("list[float | int]", [1.0, 2.0], [1.0, 2], "type", (1,)),
        ("float | None", None, 0.0, "type", ()),
        ("float | None", 0.0, None, "type", ()),
        ("array[float64]", A([[1.0, 2.0]]), A([[1.0, 3.0]]), "value", (0, 1)),
        ("array[float64]", A([0.5, 0.33333]), A([0.5, 1 / 3]), "rounding", (1,)),
        ("array[float64]", A([1.0, 2.0]), A([[1.0], [2.0]]), "shape", ()),
        ("array[float64]", np.zeros((0, 2)), np.zeros((0, 3)), "shape", ()),
        ("array[float64]", A([1.0], "float32"), A([1.0]), "type", ()),
        ("array[float64]", A([1]), A([1.0]), "type", ()),
        ("array[float64]", [1.0], A([1.0]), "type", ()),
        ("array[float64]", A([1.0, np.inf]), A([1.0, 2.0]), "not_finite", (1,)),
    ],
)
def test_nested_results_point_to_the_first_difference(type, actual, exact, fault, place):
    difference = compare(actual, exact, Result(type=type, decimals=4))
    assert (difference.fault, difference.place) == (fault, ("result", *place))


@pytest.mark.parametrize(("type", "make"), [("list[float]", list), ("array[float64]", A)])
def test_an_infinity_equals_only_itself(type, make):
    declared = Result(type=type, rtol=1e-6, atol=1.0, infinities=True)
    exact = make([-np.inf, 1.0])
    assert not compare(make([-np.inf, 1.5]), exact, declared)
    for wrong in ([np.inf, 1.0], [-1e308, 1.0], [-np.inf, -np.inf], [np.nan, 1.0]):
        assert compare(make(wrong), exact, declared)


@given(
    st.lists(st.tuples(st.floats(-1e9, 1e9), st.floats(-3, 3)), min_size=1, max_size=4),
    st.sampled_from([0.0, 1e-12, 1e-3]),
)
def test_rtol_and_atol_are_numpys_for_lists_and_arrays_alike(pairs, atol):
    exact = [value for value, _ in pairs]
    actual = [value + margins * (atol + 1e-6 * abs(value)) for value, margins in pairs]
    is_close = np.allclose(actual, exact, rtol=1e-6, atol=atol)
    for type, make in (("list[float]", list), ("array[float64]", A)):
        declared = Result(type=type, rtol=1e-6, atol=atol)
        assert (compare(make(actual), make(exact), declared) is None) == is_close


@pytest.mark.parametrize(("type", "make"), [(MATRIX, list), ("array[float64]", A)])
def test_each_row_may_have_either_sign_but_only_as_a_whole(type, make):
    exact, free = make([[1.0, -2.0], [0.6, 0.8]]), result(type, result_="sign")
    assert not compare(make([[-1.0, 2.0], [0.6, 0.8]]), exact, free)
    assert compare(make([[1.0, 2.0], [0.6, 0.8]]), exact, free)
    difference = compare(make([[1.0, -2.0], [-0.6, -0.7]]), exact, free)
    assert (difference.place, difference.expected) == (("result", 1, 1), -0.8)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1), st.randoms())
def test_any_order_passes_even_when_noise_changes_the_ranks(rows, random):
    exact = [[float(a), float(b)] for a, b in rows]
    actual = [[a + random.uniform(-1e-7, 1e-7), b] for a, b in random.sample(exact, len(exact))]
    assert not compare(actual, exact, result(MATRIX, result="order"))
    assert not compare(A(actual), A(exact), result("array[float64]", result="order"))
    actual[0][1] += 1
    assert compare(actual, exact, result(MATRIX, result="order"))
    assert compare(A(actual), A(exact), result("array[float64]", result="order"))


@pytest.mark.parametrize(("type", "make"), [("list[int]", list), ("array[int64]", A)])
def test_labels_may_be_renamed_but_not_merged_or_split(type, make):
    free, exact = result(type, result="relabelling"), make([0, 0, 1, 2])
    assert not compare(make([7, 7, 0, 1]), exact, free)
    assert compare(make([7, 7, 0, 0]), exact, free)
    assert compare(make([7, 6, 0, 1]), exact, free)


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=2)
    | st.sampled_from([Foreign("set", "{}"), b"", A([0.5]), A([[1], [2]]), np.zeros((0, 2))]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.integers(0, 1) | st.text(max_size=1), inner, max_size=2)
    ),
)


@given(
    st.lists(ANYTHING, min_size=2, max_size=2), st.sampled_from(["sign", "order", "relabelling"])
)
def test_whatever_comes_back_is_a_difference_and_never_an_error(actual, freedom):
    free = {"result": freedom}
    assert (
        compare(actual, [123456, 654321], result("list[int]", **free)) or freedom == "relabelling"
    )
    assert compare(actual, [[123.456], [654.321]], result(MATRIX, **free))
    assert compare(actual, [A([123.456])] * 2, result("list[array[float64] | None]", **free))

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.compare import compare
from judge.problem.spec import Result
from judge.sandbox.outcome import Foreign

ROUNDED = Result(type="float", decimals=4)
STEP = Fraction(1, 10_000)


def result(**up_to):
    return Result(
        type="float",
        tolerance=1e-6,
        up_to={key.replace("_", "[*]"): value for key, value in up_to.items()},
    )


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


@pytest.mark.parametrize(
    ("actual", "exact", "fault", "place"),
    [
        ([[1.0, 2.0], [3.0, 5.0]], [[1.0, 2.0], [3.0, 4.0]], "value", (1, 1)),
        ([[1.0], [3.0, 4.0]], [[1.0, 2.0], [3.0, 4.0]], "shape", (0,)),
        ({"a": [1, True]}, {"a": (1, 1)}, "type", ("a", 1)),
        ({True: 1}, {1: 1}, "keys", ()),
        ([float("nan")], [1.0], "type", (0,)),
        ([0.33333, 0.5], [1 / 3, 0.6], "value", (1,)),
        ([0.5, 0.33333], [0.5, 1 / 3], "rounding", (1,)),
    ],
)
def test_nested_results_point_to_the_first_difference(actual, exact, fault, place):
    difference = compare(actual, exact, ROUNDED)
    assert (difference.fault, difference.place) == (fault, place)


def test_each_row_may_have_either_sign_but_only_as_a_whole():
    exact, free = [[1.0, -2.0], [3.0, 4.0]], result(result_="sign")
    assert not compare([[-1.0, 2.0], [3.0, 4.0]], exact, free)
    assert compare([[1.0, 2.0], [3.0, 4.0]], exact, free)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1), st.randoms())
def test_any_order_passes_even_when_noise_changes_the_ranks(rows, random):
    exact = [[float(a), float(b)] for a, b in rows]
    actual = [[a + random.uniform(-1e-7, 1e-7), b] for a, b in random.sample(exact, len(exact))]
    assert not compare(actual, exact, result(result="order"))
    actual[0][1] += 1
    assert compare(actual, exact, result(result="order"))


def test_labels_may_be_renamed_but_not_merged_or_split():
    free = result(result="relabelling")
    assert not compare([7, 7, 0, 1], [0, 0, 1, 2], free)
    assert compare([7, 7, 0, 0], [0, 0, 1, 2], free)
    assert compare([7, 6, 0, 1], [0, 0, 1, 2], free)


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=2)
    | st.just(Foreign("set", "{}")),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.integers(0, 1) | st.text(max_size=1), inner, max_size=2)
    ),
)


@given(
    st.lists(ANYTHING, min_size=2, max_size=2), st.sampled_from(["sign", "order", "relabelling"])
)
def test_whatever_comes_back_is_a_difference_and_never_an_error(actual, freedom):
    assert compare(actual, [123456, 123456], result(result=freedom)) or actual[0] == actual[1]
    assert compare(actual, [[123.456], [654.321]], result(result=freedom))

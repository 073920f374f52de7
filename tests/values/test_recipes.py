"""Short expressions for long inputs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.values.recipes import read_recipe
from judge.values.show import python_text

ITEMS = st.integers(-2, 2) | st.floats(allow_nan=False) | st.text(max_size=2) | st.none()
RUNS = st.lists(st.tuples(st.lists(ITEMS | st.lists(ITEMS), max_size=3), st.integers(0, 30)))


@given(RUNS)
def test_what_is_written_reads_back_as_python_would_read_it(runs):
    value = [item for items, repeats in runs for item in items * repeats]
    text = python_text(value)
    assert read_recipe(text) == eval(text) == value


def test_long_runs_are_short():
    assert python_text([1] + [0] * 29999) == "[1] + [0] * 29999"


@pytest.mark.parametrize(
    "text",
    ["[0] * 10**9", "[0] * 9999999999", "[[0] * 9999] * 9999", "'a' * 9", "open('x')", "[" * 9999],
)
def test_code_and_huge_values_are_refused(text):
    with pytest.raises(ValueError, match=r"not a value|makes over|nested"):
        read_recipe(text)

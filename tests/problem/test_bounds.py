import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.errors import BoundsError, ProblemError
from judge.problem.bounds import Bounds
from judge.problem.spec import Spec


def bounds(check="k <= n"):
    spec = {
        "version": 1, "title": "", "track": "", "difficulty": "easy", "function": "f",
        "sizes": {"n": {"max": 3}, "d": {"max": 2}, "tags": {"min": 0, "max": 2, "varies": True}},
        "arguments": {
            "x": {"type": "list[list[float]]", "shape": ["n", "d"], "min": -1, "max": 1},
            "words": {"type": "list[list[str]]", "shape": ["n", "tags"], "choices": ["a", "b"]},
            "k": {"type": "int"},
            "pairs": {"type": "dict[int, tuple[bool, str]]"},
        },
        "constraints": [{"text": "k is at most n.", "check": check}],
        "result": {"type": "int"},
    }  # fmt: skip
    return Bounds(Spec.model_validate(spec))


GOOD = {"x": [[0, 1], [1, 0.5]], "words": [[], ["a", "b"]], "k": 2, "pairs": {"1": [True, "z"]}}


def test_json_becomes_the_declared_types_in_the_declared_order():
    checked = bounds().check(dict(reversed(GOOD.items())))
    assert (
        repr(list(checked.values()))
        == "[[[0.0, 1.0], [1.0, 0.5]], [[], ['a', 'b']], 2, {1: (True, 'z')}]"
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"x": [[0.0]] * 4}, "x has 4 items, but the limit is 3"),
        ({"x": []}, "needs at least 1"),
        ({"x": [[0, 1], [1]]}, "x[1] has 1 item, but x[0] has 2 items"),
        ({"x": [[0, 1]]}, "words has 2 items, but x has 1"),
        ({"x": [[0, 2], [1, 1]]}, "x[0][1] is 2"),
        ({"x": [[0, float("nan")], [1, 1]]}, "x[0][1] is nan"),
        ({"words": [[], ["c"]]}, "words[1][0] is 'c'"),
        ({"k": True}, "k is True"),
        ({"k": 1.5}, "k is 1.5"),
        ({"k": 3}, "k is at most n."),
        ({"word": 1}, "Did you mean 'words'?"),
    ],
)
def test_a_bad_input_is_refused_by_name(change, words):
    with pytest.raises(BoundsError) as refusal:
        bounds().check(GOOD | change)
    assert words in str(refusal.value)


@pytest.mark.parametrize("check", ["x.__class__", "open('x')", "__import__('os')", "x.clear()"])
def test_a_constraint_is_not_code(check):
    with pytest.raises(ProblemError, match="is broken"):
        bounds(check).check(GOOD)


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=2),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner, max_size=2)
    ),
)


@given(st.sampled_from(["x", "words", "pairs"]), JUNK)
def test_junk_inside_an_argument_is_refused_by_name(name, junk):
    with pytest.raises(BoundsError, match=f"^{name}"):
        bounds().check(GOOD | {name: [junk, {"junk": junk}]})


PAIR = st.lists(st.integers(-1, 1) | st.floats(-1, 1), min_size=2, max_size=2)


@given(
    st.lists(PAIR, min_size=2, max_size=2),
    st.dictionaries(st.integers(), st.tuples(st.booleans(), st.text()), max_size=3),
)
def test_a_checked_input_survives_json_unchanged(x, pairs):
    checked = bounds().check(GOOD | {"x": x, "pairs": pairs})
    assert repr(bounds().check(json.loads(json.dumps(checked)))) == repr(checked)

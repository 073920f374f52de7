import pickle

from hypothesis import given
from hypothesis import strategies as st

from judge.values.packing import packed_integers

NUMBERS = st.integers(-3, 3) | st.integers(-(2**70), 2**70)


@given(st.lists(st.tuples(NUMBERS, st.sampled_from([1, 2, 100, 300])), max_size=7))
def test_a_packed_list_unpickles_as_itself(runs):
    items = [item for item, length in runs for _ in range(length)]
    assert pickle.loads(pickle.dumps(packed_integers(items))) == items


def test_long_runs_are_sent_short():
    assert len(pickle.dumps(packed_integers([10**9] * 99_999 + [1]))) < 200

"""Fuzzing the host's reader: any bytes give outcomes or a `SandboxError`, and nothing else."""

import json
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from judge import Verdict, judge_one
from judge.errors import SandboxError
from judge.feedback.plain_text import report_text
from judge.sandbox.outcome import read_outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.encoding import DTYPES, encode
from judge.supervisor.wire import (
    CHILD_REPLIES,
    CPU_SECONDS,
    Batch,
    Budget,
    Job,
    Kind,
    Program,
    frame,
)

WORDS = st.sampled_from(
    ["dict", "foreign", "array", "bytes", "<f8", "|O", "type", "frames", "\x1b[2J", "\ud800"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)
SHAPES = st.lists(st.integers(-1, 3) | st.sampled_from([2**31, 2**64, 1.0, True]), max_size=3)
ARRAY_TAGS = st.fixed_dictionaries(
    {"array": st.tuples(st.sampled_from([*sorted(DTYPES), "|O", "<U1", ""]), SHAPES)}
)
CONTENTS = st.binary(max_size=20) | st.builds(
    lambda value, tail: json.dumps(value).encode() + tail,
    JSON | ARRAY_TAGS,
    st.sampled_from([b"", b"\0", b"\0" * 9, b"\0" + b"\xff" * 300]),
)
BATCH_DONE = frame(Kind.BATCH_DONE, CPU_SECONDS.pack(0.001))
SOUND = [frame(Kind.RETURNED, b"1"), frame(Kind.RETURNED, b"2"), BATCH_DONE, frame(Kind.DONE)]


class Recording:
    """A link that plays back bytes."""

    def __init__(self, chunks):
        self._chunks = iter([frame(Kind.READY, b"3"), *chunks])

    def receive(self, timeout):
        return next(self._chunks, b"")

    def send(self, data, timeout): ...

    def error_output(self):
        return ""

    def close(self): ...


def played(chunks):
    job = Job(Program((), ("f",)), (Batch.of([b"", b""], False),), Budget(1, 1, 1, 1), 64, ())
    with Sandbox("recorded", lambda: Recording(chunks)) as sandbox:
        try:
            return [batch.outcomes for batch in sandbox.run(job, lambda *_: 1)]
        except SandboxError:
            return None


def test_a_sound_stream_gives_its_outcomes_however_it_is_cut():
    for chunks in (SOUND, [bytes([byte]) for byte in b"".join(SOUND)]):
        assert [outcome.value for outcome in played(chunks)[0]] == [1, 2]


@settings(max_examples=300)
@given(
    st.integers(0, len(SOUND) - 1),
    st.integers(0, 1),
    st.binary(min_size=1) | st.builds(frame, st.sampled_from(Kind), st.binary(max_size=9)),
)
def test_a_damaged_stream_is_our_fault_or_answers_every_call_up_to_a_failure(at, drop, damage):
    batches = played([*SOUND[:at], damage, *SOUND[at + drop :]])
    assert batches is None or len(batches[0]) == 2 or batches[0][-1].kind is not Kind.RETURNED


@pytest.mark.parametrize("missing", range(len(SOUND)))
def test_a_stream_that_lacks_a_frame_is_our_fault(missing):
    assert played(SOUND[:missing] + SOUND[missing + 1 :]) is None


@settings(max_examples=500)
@given(st.sampled_from(sorted(CHILD_REPLIES)) | st.just(Kind.RETURNED), CONTENTS)
def test_whatever_a_child_sends_is_its_own_fault_and_stays_text(micro_f1, kind, contents):
    assert read_outcome(kind, contents, 1).kind in (kind, Kind.CRASHED)
    chunks = [frame(Kind.OUTPUT, b"\x1b[2J"), frame(kind, contents), BATCH_DONE, frame(Kind.DONE)]
    with Sandbox("recorded", lambda: Recording(chunks)) as sandbox:
        report = judge_one(micro_f1, "", sandbox, own_input=micro_f1.samples[0])
    assert report.verdict is not Verdict.JUDGE_ERROR
    assert "\x1b" not in report_text(report)
    json.dumps(report.model_dump(mode="json"), allow_nan=False)


@given(st.lists(arrays(st.sampled_from(sorted(DTYPES)), array_shapes(min_side=0)), max_size=3))
def test_arrays_cross_with_their_dtype_shape_and_bytes(sent):
    body = b"".join(encode({"a": [each.T for each in sent], "b": b"\0x"}, 1 << 20, True))
    received = read_outcome(Kind.RETURNED, body, 10_000).value
    assert received["b"] == b"\0x"
    assert [(each.dtype, each.shape, each.tobytes()) for each in received["a"]] == [
        (each.dtype, each.T.shape, each.T.tobytes()) for each in sent
    ]


@pytest.mark.parametrize(
    "body",
    [
        b'{"array":["<f8",[1000000,1000]]}\0' + bytes(8),
        b'{"array":["<f8",[1000000000,0]]}\0',
        b'{"array":["|O",[1]]}\0' + bytes(8),
        b"[" + b"[]," * 300_000 + b"[]]",
    ],
    ids=["no bytes for it", "empty but long", "objects", "many lists"],
)
def test_a_claimed_size_allocates_nothing(body):
    np.zeros(1)
    tracemalloc.start()
    kind = read_outcome(Kind.RETURNED, body, 100_000).kind
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert kind in (Kind.CRASHED, Kind.OVERSIZE)
    assert peak < 1 << 20

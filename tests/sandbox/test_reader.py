"""Fuzzing the host's reader: any bytes give outcomes or a `SandboxError`, and nothing else."""

import contextlib
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from judge import Verdict, judge_one
from judge.errors import SandboxError
from judge.feedback.plain_text import report_text
from judge.sandbox.outcome import read_outcome
from judge.sandbox.sandbox import Sandbox
from judge.supervisor.wire import USAGE, Budget, Call, Job, Kind, Program, frame

WORDS = st.sampled_from(
    ["dict", "foreign", "type", "message", "frames", "defined", "\x1b[2J", "\ud800"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)
CONTENTS = st.binary(max_size=20) | JSON.map(lambda value: json.dumps(value).encode())
CHILD_KINDS = st.sampled_from([kind for kind in Kind if Kind.RETURNED <= kind <= Kind.VIOLATION])


class Recording:
    """A link that plays back bytes."""

    def __init__(self, chunks):
        self._chunks = iter([frame(Kind.READY, b"3"), *chunks])

    def receive(self, timeout):
        return next(self._chunks, b"")

    def send(self, data, timeout): ...

    def last_words(self):
        return ""

    def close(self): ...


@settings(max_examples=300)
@given(st.lists(st.binary(min_size=1) | st.builds(frame, st.sampled_from(Kind), st.binary())))
def test_any_stream_gives_outcomes_or_a_sandbox_error(chunks):
    job = Job(Program((), "f"), (Call(b"", False, 100),) * 2, Budget(1, 1, 1, 1), 64, ())
    with (
        Sandbox("recorded", lambda: Recording(chunks)) as sandbox,
        contextlib.suppress(SandboxError),
    ):
        assert 1 <= len(sandbox.run(job)) <= 2


@settings(max_examples=500)
@given(CHILD_KINDS, CONTENTS)
def test_whatever_a_child_sends_is_its_own_fault_and_stays_text(micro_f1, kind, contents):
    body = USAGE.pack(0.001, 4) + b"\x1b[2J" + contents
    assert read_outcome(kind, body).kind in (kind, Kind.CRASHED)
    chunks = [frame(kind, body), frame(Kind.DONE)]
    with Sandbox("recorded", lambda: Recording(chunks)) as sandbox:
        report = judge_one(micro_f1, "", sandbox, own_input=micro_f1.samples[0])
    assert report.verdict is not Verdict.JUDGE_ERROR
    assert "\x1b" not in report_text(report)
    json.dumps(report.model_dump(mode="json"), allow_nan=False)

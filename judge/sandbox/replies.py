"""Reading a supervisor's replies to one job. One out of order is its fault, and raises."""

import struct
from collections.abc import Callable, Iterator

from judge.sandbox.outcome import BatchOutcome, Outcome, bytes_for, read_outcome
from judge.supervisor.wire import (
    CPU_SECONDS,
    MAX_DETAIL_BYTES,
    MAX_OUTPUT_BYTES,
    MAX_RESULT_BYTES,
    OUTCOMES,
    FrameError,
    Job,
    Kind,
    Reader,
)

# From the positions of a batch and of a call in it, to the number of values in a right result.
Values = Callable[[int, int], int]
_SMALL_BYTES = 1024  # so little fits any result, and spares the counting
_LONGEST_SECONDS = 1e6


def read_batches(reader: Reader, job: Job, values: Values) -> Iterator[BatchOutcome]:
    done, batch, output = 0, BatchOutcome(), b""
    last_kind = Kind.RETURNED
    while True:
        kind, size = reader.header(MAX_RESULT_BYTES)
        if kind is not Kind.RETURNED and size > MAX_DETAIL_BYTES:
            raise FrameError(f"{kind.name} with {size} bytes")
        if kind is Kind.DONE and not batch.outcomes:
            if done < len(job.batches) and last_kind is Kind.RETURNED:
                raise FrameError("a job that ended for no reason")
            return
        calls = job.batches[done].calls if done < len(job.batches) else 0
        if kind in OUTCOMES and len(batch.outcomes) < calls:
            room = values(done, len(batch.outcomes)) if size > _SMALL_BYTES else 0
            fits = size <= bytes_for(room)
            body = reader.read(size, keep=fits)
            outcome = read_outcome(kind, body, room) if fits else Outcome(Kind.OVERSIZE)
            outcome.output, output = output, b""
            batch.outcomes.append(outcome)
            last_kind = kind
        elif kind is Kind.OUTPUT:
            output = (output + reader.read(size))[:MAX_OUTPUT_BYTES]
        elif kind in (Kind.LEFT_OUT, Kind.LOADED):
            batch.load_note = reader.read(size)
        elif kind is Kind.BATCH_DONE and batch.outcomes:
            if len(batch.outcomes) < calls and last_kind is Kind.RETURNED:
                raise FrameError("a batch that was cut short for no reason")
            batch.cpu_seconds = _seconds(reader.read(size))
            yield batch
            done, batch = done + 1, BatchOutcome()
        elif kind is not Kind.ALIVE or size:
            raise FrameError(f"{kind.name} out of turn")


def _seconds(body: bytes) -> float:
    try:
        [seconds] = CPU_SECONDS.unpack(body)
    except struct.error as error:
        raise FrameError("a batch without its time") from error
    if not 0 <= seconds < _LONGEST_SECONDS:
        raise FrameError("an impossible time")
    return float(seconds)

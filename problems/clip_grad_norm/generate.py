import math
from collections.abc import Iterator
from random import Random

import numpy as np


def oracle(dweights: np.ndarray, dbias: np.ndarray, dkernel: np.ndarray, max_norm: float) -> dict:
    grads = {"dweights": dweights, "dbias": dbias, "dkernel": dkernel}
    norm = math.hypot(*dweights.flat, *dbias, *dkernel.flat)
    excess = max(1, norm / max_norm)
    return {"norm": norm} | {name: grad / excess for name, grad in grads.items()}


def samples() -> Iterator[tuple]:
    grads = ([[1, -2]], [2, 0], [[[4]]])
    yield (
        "too long",
        (*grads, 2.5),
        "The squares add up to 25, so the norm is 5. Every value is halved.",
    )
    yield "short enough", (*grads, 10.0), "The norm of 5 is below the limit, so nothing changes."
    yield "all zero", ([[0]], [0], [[[0]]], 1.0), "The norm is 0, and nothing changes."


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    d = rng.randint(3, 6)
    grads = (normal(d, d), normal(d), normal(2, 2, 1))
    norms = [float(np.linalg.norm(grad)) for grad in grads]
    yield "each array is short enough alone", (*grads, max(norms))
    yield "just above the limit", (*grads, 0.999 * math.hypot(*norms))
    yield "just below the limit", (*grads, 1.001 * math.hypot(*norms))
    yield "one array explodes", (grads[0], 300 * grads[1], grads[2], 1.0)
    for limit in (0.125, 0.5):
        scale = limit * rng.uniform(1.1, 1.4) / math.hypot(*norms)
        yield "a norm and a limit below one", (*(scale * grad for grad in grads), limit)


def probes(rng: Random) -> Iterator[tuple]:
    for limit in (0.125, 0.5, 1.0, 100.0):
        for ratio in (0.75, 0.9999, 1.0, 1.0001, 1.25):
            yield [[limit * ratio]], [0], [[[0]]], limit

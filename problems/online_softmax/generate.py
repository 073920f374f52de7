from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import softmax


def oracle(scores: np.ndarray, values: np.ndarray, block: int) -> dict[str, np.ndarray]:
    ends = range(block, len(values) + block, block)
    peak, total = np.full((len(ends), len(scores)), -np.inf), np.zeros((len(ends), len(scores)))
    output = np.zeros((*peak.shape, values.shape[1]))
    for step, query in np.ndindex(peak.shape):
        row = scores[query, : ends[step]]
        if np.isfinite(row).any():
            weights = softmax(row)
            peak[step, query], total[step, query] = row.max(), 1 / weights.max()
            output[step, query] = weights @ values[: len(row)]
    return {"peak": peak, "total": total, "output": output}


def repair(scores: np.ndarray, values: np.ndarray, block: int) -> tuple:
    return np.where(np.isinf(scores), -np.inf, scores), values, block


def samples() -> Iterator[tuple]:
    yield (
        "equal scores",
        ([[5, 5, 5]], [[2], [4], [9]], 2),
        "Each key adds 1 to the total, and the output is the plain mean so far.",
    )
    yield (
        "the peak rises",
        ([[1000, 1001]], [[10], [0]], 1),
        "The first key's weight falls from 1 to 0.368, so the total is 1.368 and the output 3.68 "
        "/ 1.368.",
    )
    yield (
        "masked keys",
        ([[-np.inf, -3, -np.inf]], [[1], [2], [3]], 1),
        "The first and last keys leave the state as it was.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    m = rng.randint(7, 10)
    scores, values = normal(3, m), normal(m, rng.randint(2, 3))
    yield "the peak keeps rising", (np.sort(scores), values, 2)
    yield "the peak comes first", (-np.sort(scores), values, 2)
    yield "rows far apart", (np.add(scores, [[-1500], [0], [1500]]), values, 3)
    yield "blocks far apart", (scores + 1500 * (np.arange(m) // 2 % 3 - 1), values, 2)
    yield "a causal mask", (np.where(np.tri(3, m, 2), scores, -np.inf), values, 2)
    yield "padding on the left", (np.where(np.tri(3, m, 1), -np.inf, scores), values, 2)

from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import log_softmax


def oracle(queries: np.ndarray, keys: np.ndarray, temperature: float, symmetric: bool) -> float:
    logits = (1 - cdist(queries, keys, "cosine")) / temperature
    axes = (0, 1) if symmetric else (1,)
    return float(np.mean([-log_softmax(logits, axis).diagonal() for axis in axes]))


def repair(queries: np.ndarray, keys: np.ndarray, *settings: object) -> tuple:
    both = np.array([queries, keys])
    both[abs(both).max(axis=2) < 0.1, 0] = 1
    return *both, *settings


def samples() -> Iterator[tuple]:
    yield (
        "matching directions",
        ([[1, 0], [0, 1]], [[5, 0], [0, 2]], 0.5),
        "Lengths do not matter. Each query has the logit 2 for its own key, and 0 for the other.",
    )
    yield (
        "keys alike",
        ([[1, 0], [0, 1]], [[1, 0], [1, 0]], 1),
        "No query can tell the two keys apart, so each loses ln 2.",
    )
    yield (
        "both directions",
        ([[1, 0], [0, 1]], [[1, 0], [1, 0]], 1, True),
        "The keys lose 0.313 and 1.313, as both prefer one query. The queries lose ln 2.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    numbers = np.random.default_rng(rng.getrandbits(64))
    queries, keys = numbers.normal(0, 2, (2, rng.randint(4, 8), 6)).round(2)
    lengths = numbers.integers(1, 10, (len(keys), 1))
    yield "one pair", (queries[:1], keys[:1], 0.1, True)
    yield "keys of different lengths", (queries, keys * lengths, 0.5)
    yield "close pairs", (queries, queries + keys / 2, 0.2, True)
    yield "a low temperature", (queries, np.roll(queries, 1, axis=0), 0.001, True)

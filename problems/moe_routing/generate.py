from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import softmax


def oracle(
    x: np.ndarray, logits: np.ndarray, experts: np.ndarray, k: int
) -> tuple[np.ndarray, np.ndarray]:
    chosen = [sorted(range(len(row)), key=lambda j: (-row[j], j))[:k] for row in logits]
    output = [
        softmax(row[best]) @ (token @ experts[best]) for token, row, best in zip(x, logits, chosen)
    ]
    return np.array(output), np.array(chosen)


def repair(x: np.ndarray, logits: np.ndarray, experts: np.ndarray, k: int) -> tuple:
    return x, logits, experts, min(k, len(experts))


def samples() -> Iterator[tuple]:
    experts = [[[1]], [[2]], [[3]]]
    yield (
        "one expert each",
        ([[1], [2]], [[0, 1, 5], [4, 1, 0]], experts, 1),
        "A lone gate is 1. The first token is tripled, and the second is kept as it is.",
    )
    yield (
        "two experts",
        ([[1]], [[1, 0, 2]], experts, 2),
        "Experts 2 and 0 have the gates 0.731 and 0.269, for the outputs 3 and 1.",
    )
    yield (
        "a tie",
        ([[2]], [[1, 1, 1]], experts, 2),
        "Experts 0 and 1 win the tie, and share equally.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-3, 3).round(2)

    n, m = rng.randint(4, 7), rng.randint(18, 24)
    x, logits, experts = normal(n, 2), normal(n, m), normal(m, 2, 2)
    yield "many ties", (x, logits.round(), experts, 4)
    yield "all logits negative", (x, logits - 10, experts, 2)
    yield "every expert is chosen", (x, logits[:, :4], experts[:4], 4)
    yield "one expert is everyone's best", (x, logits + 8 * (np.arange(m) == 5), experts, 2)


def probes(rng: Random) -> Iterator[tuple]:
    for m in (3, 4, 5, 8, 18, 20):
        logits = [rng.choices([0, 1], k=m)]
        yield [[1]], logits, [[[j % 4]] for j in range(m)], 3

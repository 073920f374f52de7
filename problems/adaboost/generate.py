from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.special import softmax


def oracle(predictions: np.ndarray, labels: np.ndarray, rounds: int) -> tuple:
    # AdaBoost is coordinate descent on the exponential loss of the margins.
    agreement, margins = predictions * labels, np.zeros(len(labels))
    picked, says = [], []
    for _ in range(rounds):
        edges = agreement @ softmax(-margins)
        picked.append(np.flatnonzero(edges >= edges.max() - 2e-9)[0])
        says.append(np.arctanh(edges[picked[-1]]))
        margins += says[-1] * agreement[picked[-1]]
    return np.array(picked), np.array(says), softmax(-margins)


def repair(predictions: np.ndarray, labels: np.ndarray, rounds: int) -> tuple:
    """A classifier that is always right, or always wrong, changes one answer."""
    for index in np.flatnonzero(np.abs(predictions @ labels) == len(labels)):
        predictions[index, index % len(labels)] *= -1
    return predictions, labels, rounds


def samples() -> Iterator[tuple]:
    yield (
        "one round",
        ([[1, 1, 1, 1], [1, -1, 1, 1]], [1, 1, 1, -1], 1),
        "The first classifier has the error 1/4, so its say is ln(3) / 2. "
        "Its one mistake then holds half of the weight.",
    )
    yield (
        "a tie, then the other one",
        ([[1, 1, -1], [-1, 1, 1]], [1, 1, 1], 2),
        "Both start with the error 1/3. The weights become 1/4, 1/4 and 1/2, so the "
        "second then has the error 1/4.",
    )
    yield (
        "worse than chance",
        ([[-1, -1, 1]], [1, 1, 1], 2),
        "An error of 2/3 gives a negative say. After that the error is 1/2, and the say is 0.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    def pool(m: int, n: int, skill: float) -> tuple[np.ndarray, np.ndarray]:
        labels = np.array(rng.choices([-1, 1], k=n))
        agreement = np.array([rng.choices([1, -1], [skill, 1 - skill], k=n) for _ in range(m)])
        return repair(agreement * labels, labels, 1)[:2]

    n = rng.randint(15, 40)
    yield "strong classifiers", (*pool(6, n, 0.9), 8)
    yield "all worse than chance", (*pool(3, n, 0.2), 4)
    yield "classifiers are picked again", (*pool(3, n, 0.7), 10)
    for _ in range(6):
        yield "errors that are equal on paper", (*pool(20, rng.randint(9, 15), 0.6), 5)

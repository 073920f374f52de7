from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(logits: np.ndarray, labels: np.ndarray, smoothing: float) -> float:
    if max(labels) < 0:
        return 0.0  # PyTorch gives nan
    tensors = torch.tensor(logits), torch.tensor(labels)
    return torch.nn.functional.cross_entropy(*tensors, label_smoothing=smoothing).item()


def repair(logits: np.ndarray, labels: np.ndarray, smoothing: float) -> tuple:
    return logits, [label % len(logits[0]) if label >= 0 else label for label in labels], smoothing


def samples() -> Iterator[tuple]:
    yield "two rows", ([[0, 0], [2, 0]], [1, 0]), "The losses are -ln 0.5 and -ln 0.881."
    yield "an ignored row", ([[0, 0], [2, 0]], [1, -100]), "Only the first row counts."
    yield (
        "smoothing",
        ([[1000, 0]], [0], 0.1),
        "The target is [0.95, 0.05], and the log probabilities are 0 and -1000.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    uniform = np.random.default_rng(rng.getrandbits(64)).uniform

    def draw(kept: int, ignored: int, smoothing: float, reach: float = 4) -> tuple:
        n, k = kept + ignored, rng.randint(3, 8)
        labels = rng.sample(rng.choices(range(k), k=kept) + [-100] * ignored, n)
        return uniform(-reach, reach, (n, k)).round(1), labels, smoothing

    yield "mostly ignored rows", draw(2, 9, 0)
    yield "every row ignored", draw(0, rng.randint(2, 6), 0.1)
    yield "smoothing with ignored rows", draw(5, 3, 0.2)
    yield "a uniform target", draw(4, 0, 1)
    yield "confident mistakes", draw(6, 0, 0, reach=5000)

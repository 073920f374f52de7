from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(logits: np.ndarray, target: list[int]) -> float:
    log_probs = torch.tensor(logits).log_softmax(1)[:, None]
    labels = torch.tensor([target], dtype=torch.long)
    return F.ctc_loss(log_probs, labels, [len(logits)], [len(target)], reduction="sum").item()


def repair(logits: np.ndarray, target: list[int]) -> tuple:
    # A target far longer than the frames would only ever give inf.
    return logits, [1 + (label - 1) % (logits.shape[1] - 1) for label in target[: len(logits) + 1]]


def samples() -> Iterator[tuple]:
    yield (
        "one label",
        ([[0, 0]] * 2, [1]),
        "Three of the four paths read as [1], so the loss is -log(0.75).",
    )
    yield (
        "a repeated label",
        ([[0, 0]] * 3, [1, 1]),
        "Only the path [1, 0, 1] does, with probability 1/8.",
    )
    yield (
        "too few frames",
        ([[0, 0]] * 2, [1, 1]),
        "There is no room for the blank between the labels.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))

    def normal(*shape: int) -> np.ndarray:
        return noise.normal(size=shape).clip(-2, 2).round(2)

    frames, label = rng.randint(22, 30), rng.randint(1, 3)
    yield "an empty target", (normal(frames, 4), [])
    yield "one label many times", (normal(frames, 4), [label] * rng.randint(3, 8))
    yield "just enough frames", (normal(7, 4), [label, label, label % 3 + 1, label, label])
    yield "one frame too few", (normal(6, 4), [label] * 4)
    yield "a very unlikely target", (normal(frames, 4) + np.array([-28, -28, -28, 28]), [1, 2, 1])


def probes(rng: Random) -> Iterator[tuple]:
    for frames in (14, 15, 16):
        yield [[-30, -30, 30]] * frames, [1]

from collections.abc import Iterator
from random import Random

import numpy as np

TINY_PAIR = np.array([[0, 0, 0.022, 0.011], [0, 0, 0.011, 0.011]])  # an IoU of 0.5


def overlap(a: list[float], b: list[float]) -> float:
    shared = 1.0
    for low, high in ((0, 2), (1, 3)):
        if a[high] <= b[low] or b[high] <= a[low]:
            return 0.0
        _, start, end, _ = sorted([a[low], a[high], b[low], b[high]])
        shared *= end - start
    return shared / (sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in (a, b)) - shared)


def oracle(boxes: np.ndarray, scores: np.ndarray, threshold: float) -> list[int]:
    corners, left, kept = boxes.tolist(), dict(enumerate(scores)), []
    while left:
        best = max(left, key=left.get)
        kept.append(best)
        del left[best]
        left = {i: s for i, s in left.items() if overlap(corners[best], corners[i]) <= threshold}
    return kept


def repair(boxes: np.ndarray, scores: np.ndarray, threshold: float) -> tuple:
    low, high = np.minimum(boxes[:, :2], boxes[:, 2:]), np.maximum(boxes[:, :2], boxes[:, 2:])
    thin = high - low < 0.01
    return np.hstack([low - thin, high + thin]).clip(0, 1000), scores, threshold


def samples() -> Iterator[tuple]:
    yield (
        "a duplicate",
        ([[0, 0, 4, 4], [1, 0, 5, 4], [8, 8, 9, 9]], [0.6, 0.9, 0.7], 0.5),
        "Boxes 0 and 1 have an IoU of 12/20, so box 0 goes.",
    )
    yield (
        "a chain",
        ([[0, 0, 4, 1], [1, 0, 5, 1], [2, 0, 6, 1]], [0.9, 0.8, 0.7], 0.5),
        "Box 0 drops box 1. Box 2 stays, since its IoU with box 0 is only 1/3.",
    )
    yield (
        "two ties",
        ([[0, 0, 2, 2], [0, 0, 2, 1]], [0.5, 0.5], 0.5),
        "The lower index comes first, and an IoU of exactly 0.5 drops nothing.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))
    for _ in range(2):
        n = rng.randint(24, 40)
        scores, steps = (noise.permutation(n) + 1) / 64, np.arange(n)[:, None]
        centres = noise.uniform(20, 200, (4, 2))[noise.integers(4, size=n)]
        crowd = np.hstack([centres, centres + 40]) + noise.uniform(-9, 9, (n, 4)).round(2)
        yield "crowds of boxes", (crowd, scores, 0.5)
        yield "coordinates below 1", (crowd / 256, scores, 0.5)
        yield "many equal scores", (crowd, noise.integers(1, 4, n) / 4, 0.6)
        yield "boxes that only touch", (steps * [2, 0, 2, 0] + [0, 0, 2, 2], scores, 0)
        yield "boxes apart on a diagonal", (steps * 4 + [0, 0, 2, 2], scores, 0.25)
        yield "an IoU equal to the threshold", (steps * [1, 0, 1, 0] + [0, 0, 3, 1], scores, 0.5)
    yield (
        "tiny boxes",
        (np.vstack([TINY_PAIR + i for i in range(n // 2)]), scores[: n // 2 * 2], 0.499),
    )


def probes(rng: Random) -> Iterator[tuple]:
    yield [[0, 0, 1, 1]] * 2, [0.5, 0.5], 0.5
    yield [[0, 0, 1, 1], [2, 2, 3, 3]], [0.75, 0.5], 0.5
    yield [[0, 0, 2, 2], [0, 0, 1, 1]], [0.75, 0.5], 0.25
    yield [[0, 0, 4, 2], [1, 0, 5, 2], [2, 0, 6, 2]], [0.75, 0.5, 0.25], 0.5
    yield TINY_PAIR, [0.75, 0.5], 0.499

from collections.abc import Iterator
from random import Random

import numpy as np
import torch


def oracle(images: np.ndarray, kh: int, kw: int, stride: int, padding: int) -> np.ndarray:
    columns = torch.nn.functional.unfold(
        torch.tensor(images), (kh, kw), padding=padding, stride=stride
    )
    return columns.numpy()


def samples() -> Iterator[tuple]:
    yield (
        "two patches",
        ([[[[1, 2, 3], [4, 5, 6]]]], 2, 2),
        "The first column is the patch 1, 2, 4, 5.",
    )
    yield (
        "two channels",
        ([[[[1, 2, 3]], [[7, 8, 9]]]], 1, 2),
        "Each column has two values from the first channel, and then two from the second.",
    )
    yield (
        "stride and padding",
        ([[[[1, 2], [3, 4]]]], 2, 2, 2, 1),
        "Each of the four patches holds one value and three zeros.",
    )


def hidden(rng: Random) -> Iterator[tuple]:
    draw = np.random.default_rng(rng.getrandbits(64))

    def images(h: int, w: int) -> np.ndarray:
        return draw.integers(1, 100, (2, rng.randint(2, 3), h, w))

    yield "an oblong window", (images(4, 5), 2, 3)
    yield "rows and columns left over", (images(6, 4), 3, 3, 2, 1)
    yield "gaps between patches", (images(7, 6), 2, 2, 3)
    yield "a window larger than the image", (images(2, 3), 4, 4, 1, 2)
    yield "a window of one cell", (images(3, 4), 1, 1)

from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from torch.nn import functional as F


def oracle(image: np.ndarray, height: int, width: int, align_corners: bool) -> np.ndarray:
    batch = torch.tensor(image)[None]
    return F.interpolate(batch, (height, width), mode="bilinear", align_corners=align_corners)[
        0
    ].numpy()


def samples() -> Iterator[tuple]:
    yield (
        "doubling a row",
        ([[[0, 12]]], 1, 4),
        "The positions are -0.25, 0.25, 0.75 and 1.25, and the outer two are clipped.",
    )
    yield "with aligned corners", ([[[0, 12]]], 1, 4, True), "The positions are 0, 1/3, 2/3 and 1."
    yield "down to one pixel", ([[[1, 2], [3, 10]]], 1, 1), "It lies midway between all four."


def hidden(rng: Random) -> Iterator[tuple]:
    noise = np.random.default_rng(rng.getrandbits(64))
    h, w = rng.randint(3, 5), rng.randint(6, 8)
    image = noise.integers(0, 256, (2, h, w)).astype(float)
    for align in (False, True):
        yield "the same size", (image, h, w, align)
        yield "twice the size", (image, 2 * h, 2 * w, align)
        yield "taller and narrower", (image, h + 4, 2, align)
        yield "one row in", (image[:, :1], 3, 5, align)
        yield "one row out", (image, 1, 5, align)

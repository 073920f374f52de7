from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
from scipy.signal import correlate2d

Matrix = list[list[float]]
Arguments = tuple[Matrix, Matrix, int, int]
Shape = tuple[int, int]


def oracle(image: Matrix, kernel: Matrix, stride: int, padding: int) -> Matrix:
    return correlate2d(np.pad(image, padding), kernel, mode="valid")[::stride, ::stride].tolist()


def samples() -> Iterator[tuple[str, Arguments, str]]:
    yield (
        "four windows",
        ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 2], [0, -1]], 1, 0),
        "The top left window holds 1, 2, 4 and 5, and gives 1 + 4 + 0 - 5.",
    )
    yield (
        "padding",
        ([[1, 2], [3, 4]], [[1, 1], [1, 1]], 1, 1),
        "The padded image is 4 by 4. A corner window covers one pixel, the middle one all four.",
    )
    yield (
        "stride",
        ([[0, 9, 9, 2, 7]], [[-1, 1]], 2, 0),
        "The windows are (0, 9) and (9, 2). No window fits at the 7, so it is ignored.",
    )


def hidden(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "one pixel", draw(rng, (1, 1), (1, 1))
    yield "one pixel, padded", draw(rng, (1, 1), (3, 3), padding=2)
    yield "one weight", draw(rng, (4, 5), (1, 1))
    yield "one row", draw(rng, (1, 11), (1, 3))
    yield "one column", draw(rng, (11, 1), (4, 1))
    yield "kernel as large as the image", draw(rng, (5, 4), (5, 4))
    yield "kernel larger than the image", draw(rng, (2, 3), (5, 5), padding=2)
    yield "wide image, tall kernel", draw(rng, (6, 12), (5, 2))
    yield "tall image, wide kernel", draw(rng, (12, 6), (2, 5))
    yield "even kernel", draw(rng, (7, 7), (4, 4), padding=1)
    yield "padding keeps the size", draw(rng, (8, 8), (3, 3), padding=1)
    yield "windows of nothing but padding", draw(rng, (3, 4), (2, 2), padding=3)
    yield "stride fits exactly", draw(rng, (9, 11), (3, 3), stride=2)
    yield "stride leaves pixels over", draw(rng, (10, 11), (3, 3), stride=3)
    yield "stride longer than the kernel", draw(rng, (10, 13), (2, 2), stride=4)
    yield "stride longer than the image", draw(rng, (3, 3), (2, 2), stride=4)
    yield "stride and padding", draw(rng, (9, 8), (3, 3), stride=2, padding=1)
    photo = [rng.choices(range(256), k=9) for _ in range(8)]
    yield "edge detector", (photo, [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]], 1, 1)
    yield "blur", (photo, [[1 / 9] * 3] * 3, 1, 0)
    yield "kernel of zeros", (photo, [[0] * 3] * 2, 2, 0)
    for number in range(1, 13):
        image = rng.randint(5, 14), rng.randint(5, 14)
        kernel = rng.randint(1, 5), rng.randint(1, 5)
        yield f"random {number}", draw(rng, image, kernel, rng.randint(1, 3), rng.randint(0, 3))
    yield "largest", draw(rng, (48, 48), (7, 7), padding=3)
    yield "largest, with stride", draw(rng, (48, 48), (7, 7), stride=2, padding=2)
    yield "kernel taller than the image", draw(rng, (2, 6), (4, 2), padding=1)
    yield "kernel wider than the image", draw(rng, (6, 2), (2, 4), padding=1)
    yield "one weight, stride and padding", draw(rng, (4, 5), (1, 1), stride=3, padding=2)
    yield "image of zeros", ([[0] * 4] * 3, [[1, 2], [3, 4]], 1, 1)
    bright = [[rng.randint(20_000, 25_500) / 100 for _ in range(8)] for _ in range(8)]
    heavy = [[rng.randint(800, 1000) / 100 for _ in range(7)] for _ in range(7)]
    yield "large outputs", (bright, heavy, 1, 1)
    yield "many small weights", (bright, [[0.00001] * 7] * 7, 1, 0)
    for number in range(1, 11):
        image, kernel = ((rng.randint(1, 3), rng.randint(1, 3)) for _ in range(2))
        yield f"tiny {number}", draw(rng, image, kernel, rng.randint(1, 4), rng.randint(1, 3))


def probes(rng: Random) -> Iterator[Arguments]:
    images = ((1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 4))
    kernels = ((1, 1), (1, 2), (2, 1), (2, 2), (3, 3))
    steps = ((1, 0), (2, 0), (1, 1), (2, 1), (3, 2))
    for (h, w), (kh, kw), (stride, padding) in product(images, kernels, steps):
        if kh <= h + 2 * padding and kw <= w + 2 * padding:
            image = [rng.sample(range(1, 10), w) for _ in range(h)]
            kernel = [rng.sample([-1, 1, 2, 3], kw) for _ in range(kh)]
            yield image, kernel, stride, padding
    for shape in images:
        yield draw(rng, shape, (1, 1))
    yield [[254.99]], [[9.99]], 1, 0
    yield [[200]], [[0.00001]], 1, 0
    yield [[0, 2]], [[0]], 1, 0
    yield [[1, 2]], [[3]], 4, 3


def draw(rng: Random, image: Shape, kernel: Shape, stride: int = 1, padding: int = 0) -> Arguments:
    """The weights' last digits are even, so no output ends in 5 and none is a rounding tie."""
    pixels = [[rng.randint(-300, 300) / 100 for _ in range(image[1])] for _ in range(image[0])]
    weights = [[rng.randint(-500, 500) / 500 for _ in range(kernel[1])] for _ in range(kernel[0])]
    return pixels, weights, stride, padding

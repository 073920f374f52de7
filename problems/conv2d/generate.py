from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.signal import correlate2d

Matrix = list[list[float]]


def oracle(image: Matrix, kernel: Matrix, stride: int, padding: int) -> Matrix:
    return correlate2d(np.pad(image, padding), kernel, mode="valid")[::stride, ::stride].tolist()


def samples() -> Iterator[tuple]:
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


def hidden(rng: Random) -> Iterator[tuple]:
    def grid(rows: int, columns: int, low: int = -3, high: int = 3) -> Matrix:
        return [[round(rng.uniform(low, high), 3) for _ in range(columns)] for _ in range(rows)]

    n = rng.randint(2, 4)
    yield "kernel larger than the image", (grid(n, 3), grid(n + 2, 5), 1, 2)
    yield "wide image, tall kernel", (grid(6, 3 * n), grid(5, 2), 1, 0)
    yield "even kernel", (grid(n + 3, 7), grid(4, 4), 1, 1)
    yield "windows of nothing but padding", (grid(n, 4), grid(2, 2), 1, 3)
    yield "stride fits exactly", (grid(2 * n + 1, 9), grid(3, 3), 2, 0)
    yield "stride leaves pixels over", (grid(3 * n + 1, 11), grid(3, 3), 3, 0)
    yield "stride longer than the kernel", (grid(3 * n, 13), grid(2, 2), 4, 0)
    yield "stride and padding", (grid(2 * n, 9), grid(3, 3), 2, 1)
    yield "large outputs", (grid(n + 5, 8, 200, 255), grid(7, 7, 8, 10), 1, 1)
    yield "many small weights", (grid(n + 5, 8, 200, 255), [[0.00001] * 7] * 7, 1, 0)

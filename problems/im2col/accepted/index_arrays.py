import numpy as np


def im2col(images: np.ndarray, kh: int, kw: int, stride: int = 1, padding: int = 0) -> np.ndarray:
    _, c, h, w = images.shape
    channel, down, across = np.indices((c, kh, kw)).reshape(3, -1, 1)
    starts = np.mgrid[
        -padding : h + padding - kh + 1 : stride, -padding : w + padding - kw + 1 : stride
    ]
    rows, columns = down + starts[0].ravel(), across + starts[1].ravel()
    is_inside = (rows >= 0) & (rows < h) & (columns >= 0) & (columns < w)
    return np.where(is_inside, images[:, channel, rows % h, columns % w], 0)

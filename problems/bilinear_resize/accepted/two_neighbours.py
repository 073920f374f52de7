import numpy as np


def bilinear_resize(
    image: np.ndarray, height: int, width: int, align_corners: bool = False
) -> np.ndarray:
    for new in (width, height):
        old, i = image.shape[2], np.arange(new)
        at = i * ((old - 1) / max(new - 1, 1)) if align_corners else old / new * (i + 0.5) - 0.5
        at = np.maximum(at, 0)
        below = at.astype(int)
        first, second = image[..., below], image[..., np.minimum(below + 1, old - 1)]
        image = (first + (at - below) * (second - first)).swapaxes(1, 2)
    return image

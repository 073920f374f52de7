import numpy as np


def blending(old: int, new: int, align_corners: bool) -> np.ndarray:
    """The share of each input pixel, in a row for each output pixel."""
    if align_corners:
        positions = np.linspace(0, old - 1, new)
    else:
        positions = np.clip((np.arange(new) + 0.5) * old / new - 0.5, 0, old - 1)
    distances = np.abs(positions[:, None] - np.arange(old))
    return np.maximum(1 - distances, 0)


def bilinear_resize(
    image: np.ndarray, height: int, width: int, align_corners: bool = False
) -> np.ndarray:
    _, h, w = image.shape
    return blending(h, height, align_corners) @ image @ blending(w, width, align_corners).T

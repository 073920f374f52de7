import numpy as np


def quantise(x: np.ndarray) -> tuple[np.ndarray, float, int]:
    span = np.ptp(np.append(x, 0)) or 255.0
    steps = np.rint(x * 255 / span).astype(int)
    offset = -steps.min(initial=0)
    return np.minimum(steps + offset, 255) - 128, span / 255, int(offset) - 128

import numpy as np


def moving_average(x: np.ndarray, window: int) -> np.ndarray:
    return np.lib.stride_tricks.sliding_window_view(x, window, axis=0).mean(axis=-1)

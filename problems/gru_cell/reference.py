import numpy as np


def logistic(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-z))


def gru_cell(
    x: np.ndarray,
    h: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    b_ih: np.ndarray,
    b_hh: np.ndarray,
) -> np.ndarray:
    x_r, x_z, x_g = np.split(x @ w_ih.T + b_ih, 3, axis=1)
    h_r, h_z, h_g = np.split(h @ w_hh.T + b_hh, 3, axis=1)
    reset = logistic(x_r + h_r)
    update = logistic(x_z + h_z)
    candidate = np.tanh(x_g + reset * h_g)
    return (1 - update) * candidate + update * h

import numpy as np


def logistic(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-z))


def lstm_cell(
    x: np.ndarray,
    h: np.ndarray,
    c: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    bias: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    i, f, g, o = np.split(x @ w_ih.T + h @ w_hh.T + bias, 4, axis=1)
    new_c = logistic(f) * c + logistic(i) * np.tanh(g)
    new_h = logistic(o) * np.tanh(new_c)
    return new_h, new_c

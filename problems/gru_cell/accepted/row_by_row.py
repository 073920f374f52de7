import numpy as np


def gru_cell(
    x: np.ndarray,
    h: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    b_ih: np.ndarray,
    b_hh: np.ndarray,
) -> np.ndarray:
    rows = []
    for item, state in zip(x, h):
        new, old = (w_ih @ item + b_ih).reshape(3, -1), (w_hh @ state + b_hh).reshape(3, -1)
        r, z = (1 + np.tanh((new[:2] + old[:2]) / 2)) / 2
        g = np.tanh(new[2] + r * old[2])
        rows.append(g + z * (state - g))
    return np.array(rows)

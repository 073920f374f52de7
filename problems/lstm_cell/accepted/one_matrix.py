import numpy as np


def lstm_cell(
    x: np.ndarray,
    h: np.ndarray,
    c: np.ndarray,
    w_ih: np.ndarray,
    w_hh: np.ndarray,
    bias: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    weights = np.hstack([w_ih, w_hh, bias[:, None]]).reshape(4, h.shape[1], -1)
    z = np.einsum("gkj,nj->gnk", weights, np.hstack([x, h, np.ones((len(x), 1))]))
    gates = (1 + np.tanh(z / 2)) / 2
    c *= gates[1]
    c += gates[0] * np.tanh(z[2])
    return gates[3] * np.tanh(c), c

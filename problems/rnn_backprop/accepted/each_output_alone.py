import numpy as np


def rnn_backprop(
    x: np.ndarray, h0: np.ndarray, w_x: np.ndarray, w_h: np.ndarray, b: np.ndarray, dh: np.ndarray
) -> dict[str, np.ndarray]:
    before, slopes, dz, h = np.zeros_like(dh), np.zeros_like(dh), np.zeros_like(dh), h0
    for t in range(len(x)):
        z = b + h @ w_h + x[t] @ w_x
        before[t], slopes[t], h = h, np.cosh(z) ** -2, np.tanh(z)
        gradient = dh[t]
        for earlier in range(t, -1, -1):
            dz[earlier] += gradient * slopes[earlier]
            gradient = (gradient * slopes[earlier]) @ w_h.T
    return {
        "dw_x": np.einsum("tnd,tnk->dk", x, dz),
        "dw_h": np.einsum("tnj,tnk->jk", before, dz),
        "db": dz.sum((0, 1)),
        "dx": dz @ w_x.T,
        "dh0": dz[0] @ w_h.T,
    }

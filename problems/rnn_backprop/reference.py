import numpy as np


def rnn_backprop(
    x: np.ndarray, h0: np.ndarray, w_x: np.ndarray, w_h: np.ndarray, b: np.ndarray, dh: np.ndarray
) -> dict[str, np.ndarray]:
    states = [h0]
    for inputs in x:
        states.append(np.tanh(inputs @ w_x + states[-1] @ w_h + b))

    dx, dw_x, dw_h, db, carried = map(np.zeros_like, (x, w_x, w_h, b, h0))
    for t in reversed(range(len(x))):
        dz = (dh[t] + carried) * (1 - states[t + 1] ** 2)
        dx[t] = dz @ w_x.T
        dw_x += x[t].T @ dz
        dw_h += states[t].T @ dz
        db += dz.sum(axis=0)
        carried = dz @ w_h.T
    return {"dx": dx, "dh0": carried, "dw_x": dw_x, "dw_h": dw_h, "db": db}

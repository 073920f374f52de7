import numpy as np


def swiglu(x: np.ndarray, w_gate: np.ndarray, w_up: np.ndarray, w_down: np.ndarray) -> np.ndarray:
    gate, up = np.hsplit(x @ np.hstack([w_gate, w_up]), 2)
    return np.einsum("nh,nh,hd->nd", gate / 2 * (1 + np.tanh(gate / 2)), up, w_down)

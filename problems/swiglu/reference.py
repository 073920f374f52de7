import numpy as np


def swiglu(x: np.ndarray, w_gate: np.ndarray, w_up: np.ndarray, w_down: np.ndarray) -> np.ndarray:
    gate, up = x @ w_gate, x @ w_up
    return (silu(gate) * up) @ w_down


def silu(z: np.ndarray) -> np.ndarray:
    # This is the sigmoid, in a form that cannot overflow.
    return z * np.exp(-np.logaddexp(0, -z))

import numpy as np


def gaussian_process(
    x: np.ndarray,
    targets: np.ndarray,
    queries: np.ndarray,
    length_scale: float,
    signal_variance: float,
    noise_variance: float,
) -> tuple[np.ndarray, np.ndarray]:
    def kernel(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        squares = np.sum((a[:, None] - b) ** 2, axis=2)
        return signal_variance * np.exp(-squares / (2 * length_scale**2))

    observed = kernel(x, x) + noise_variance * np.eye(len(x))
    cross = kernel(x, queries)
    # Column j says how much each observation counts for query j.
    blend = np.linalg.solve(observed, cross)
    variances = signal_variance - np.sum(cross * blend, axis=0)
    return targets @ blend, variances

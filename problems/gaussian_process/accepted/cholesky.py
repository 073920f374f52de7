import numpy as np


def gaussian_process(
    x: np.ndarray,
    targets: np.ndarray,
    queries: np.ndarray,
    length_scale: float,
    signal_variance: float,
    noise_variance: float,
) -> tuple[np.ndarray, np.ndarray]:
    n, rows = len(x), np.vstack([x, queries]) / length_scale
    halves = (rows**2).sum(axis=1) / 2
    joint = signal_variance * np.exp(rows @ rows.T - halves - halves[:, None])
    root = np.linalg.cholesky(joint[:n, :n] + noise_variance * np.eye(n))
    white = np.linalg.solve(root, joint[:n, n:])
    return np.linalg.solve(root, targets) @ white, np.diag(joint[n:, n:] - white.T @ white)

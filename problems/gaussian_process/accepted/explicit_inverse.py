import numpy as np


def gaussian_process(
    x: np.ndarray,
    targets: np.ndarray,
    queries: np.ndarray,
    length_scale: float,
    signal_variance: float,
    noise_variance: float,
) -> tuple[np.ndarray, np.ndarray]:
    def against(row: np.ndarray) -> np.ndarray:
        return signal_variance * np.exp(
            -((np.linalg.norm(x - row, axis=1) / length_scale) ** 2) / 2
        )

    inverse = np.linalg.inv([against(row) for row in x] + noise_variance * np.eye(len(x)))
    cross = np.array([against(row) for row in queries])
    return cross @ inverse @ targets, signal_variance - np.diag(cross @ inverse @ cross.T)

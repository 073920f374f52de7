import numpy as np


def gmm_em_step(
    x: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    densities = [log_density(x, mean, matrix) for mean, matrix in zip(means, covariances)]
    log_scores = np.column_stack(densities) + np.log(weights)
    log_totals = np.logaddexp.reduce(log_scores, axis=1, keepdims=True)
    responsibilities = np.exp(log_scores - log_totals)

    sizes = responsibilities.sum(axis=0)
    new_means = responsibilities.T @ x / sizes[:, None]
    spreads = []
    for shares, mean, size in zip(responsibilities.T, new_means, sizes):
        gaps = x - mean
        spreads.append((shares * gaps.T) @ gaps / size)
    return sizes / len(x), new_means, np.array(spreads), float(log_totals.sum())


def log_density(x: np.ndarray, mean: np.ndarray, covariance: np.ndarray) -> np.ndarray:
    gaps = (x - mean).T
    squares = np.sum(gaps * np.linalg.solve(covariance, gaps), axis=0)
    return -(squares + np.log(np.linalg.det(2 * np.pi * covariance))) / 2

import numpy as np


def svd(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    # This matrix has the eigenvalues s and -s, and each eigenvector is a u stacked on its v.
    (m, n), k = matrix.shape, min(matrix.shape)
    values, vectors = np.linalg.eigh(
        np.block([[np.zeros((m, m)), matrix], [matrix.T, np.zeros((n, n))]])
    )
    s, pairs = np.abs(values[::-1][:k]), vectors[:, ::-1][:, :k]
    sides = []
    for half in pairs[:m], pairs[m:]:
        basis, triangle = np.linalg.qr(half)
        sides.append(basis * np.where(np.diag(triangle) < 0, 1, -1))
    return sides[0], s, sides[1].T

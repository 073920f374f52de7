import numpy as np


def svd(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    rows, columns = matrix.shape
    if rows < columns:
        u, s, vt = svd(matrix.T)
        return vt.T, s, u.T
    # eigh puts the smallest eigenvalue first.
    v = np.linalg.eigh(matrix.T @ matrix)[1][:, ::-1]
    # The columns of matrix @ v are already perpendicular. QR scales them to length 1, and
    # replaces those that are zero by further perpendicular vectors.
    u, triangle = np.linalg.qr(matrix @ v)
    s = np.diag(triangle)
    u = u * np.where(s < 0, -1, 1)
    return u, np.abs(s), v.T

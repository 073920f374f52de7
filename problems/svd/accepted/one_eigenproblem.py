import numpy as np


def svd(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    m, k = len(matrix), min(matrix.shape)
    values, vectors = np.linalg.eigh(matrix.T @ matrix)
    s, vt = np.sqrt(np.maximum(values[::-1][:k], 0)), vectors.T[::-1][:k]
    found = [matrix @ v / (size + 1e-12) for v, size in zip(vt, s) if size > 1e-5 * max(1, s[0])]
    while len(found) < k:
        # Of the axes, take the one that sticks out furthest from the vectors so far.
        rest = np.eye(m) - sum(np.outer(u, u) for u in found)
        longest = max(rest, key=np.linalg.norm)
        found.append(longest / np.linalg.norm(longest))
    return np.column_stack(found), s, vt

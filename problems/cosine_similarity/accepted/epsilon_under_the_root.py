import numpy as np


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    a, b = (
        rows / np.sqrt(np.square(rows).sum(axis=1, keepdims=True) + 1e-8)
        for rows in (queries, documents)
    )
    return np.round(a @ b.T, 4).tolist()

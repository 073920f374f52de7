"""A vector of zeros makes NumPy compute 0 / 0, which is nan. Replace lengths of zero by 1 before
you divide, and those similarities come out as 0.0."""

import numpy as np


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    lengths = np.outer(np.linalg.norm(queries, axis=1), np.linalg.norm(documents, axis=1))
    return (np.inner(queries, documents) / lengths).round(4).tolist()

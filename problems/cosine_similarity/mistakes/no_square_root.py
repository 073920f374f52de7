"""You divide by the squared lengths. A vector's length is the square root of the sum of its
squares."""

import numpy as np


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    lengths = np.outer(np.square(queries).sum(axis=1), np.square(documents).sum(axis=1))
    return (np.inner(queries, documents) / np.where(lengths, lengths, 1)).round(4).tolist()

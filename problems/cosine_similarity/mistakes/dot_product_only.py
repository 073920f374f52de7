"""Your results are plain dot products, which grow with the vectors' lengths. Divide each by the
length of its query and the length of its document."""

import numpy as np


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    return np.inner(queries, documents).round(4).tolist()

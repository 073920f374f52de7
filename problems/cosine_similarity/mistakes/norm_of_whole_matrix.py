"""You divide by one length for each whole matrix. Every row has a length of its own: pass axis=1
to np.linalg.norm."""

import numpy as np


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    lengths = np.linalg.norm(queries) * np.linalg.norm(documents)
    return (np.inner(queries, documents) / (lengths or 1)).round(4).tolist()

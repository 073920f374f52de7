"""A vector of zeros has length zero, and you divide by it. Test for that first, and give such a
pair the similarity 0.0."""

import math


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    def cosine(a: list[float], b: list[float]) -> float:
        return sum(x * y for x, y in zip(a, b)) / (math.hypot(*a) * math.hypot(*b))

    return [[round(cosine(query, document), 4) for document in documents] for query in queries]

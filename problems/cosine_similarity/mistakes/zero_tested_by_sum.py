"""You take a vector whose values add up to zero for a vector of zeros, but [1, -1] has a direction.
Test whether its length is zero."""

import math


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    def cosine(a: list[float], b: list[float]) -> float:
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        return sum(x * y for x, y in zip(a, b)) / (math.hypot(*a) * math.hypot(*b))

    return [[round(cosine(query, document), 4) for document in documents] for query in queries]

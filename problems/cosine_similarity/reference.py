import math


def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    unit_queries = [unit(query) for query in queries]
    unit_documents = [unit(document) for document in documents]
    return [
        [round(dot(query, document), 4) for document in unit_documents] for query in unit_queries
    ]


def unit(vector: list[float]) -> list[float]:
    """A vector of zeros stays as it is, which makes all its dot products 0.0."""
    length = math.sqrt(dot(vector, vector))
    return [value / length for value in vector] if length else vector


def dot(first: list[float], second: list[float]) -> float:
    return sum(a * b for a, b in zip(first, second))

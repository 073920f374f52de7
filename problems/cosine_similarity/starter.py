def cosine_similarity(
    queries: list[list[float]], documents: list[list[float]]
) -> list[list[float]]:
    """Return the similarity of each query to each document, rounded to four decimals."""
    raise NotImplementedError
